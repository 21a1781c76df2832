@echo off
cd /d "%~dp0"
if not exist scripts\install.py (echo Unpack the whole folder first: right-click the ZIP file, and choose Extract All.& pause & exit /b 1)
set python=py -3
%python% -c "" 2>nul || set python=python
%python% -c "" 2>nul || (echo Balance needs Python. Get it from https://www.python.org/downloads/ and try again.& pause & exit /b 1)
%python% scripts\install.py run club start %* || pause
