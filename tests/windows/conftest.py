import os

# Only `scripts/test --windows` runs these.
collect_ignore_glob = [] if "WINDOWS_PYTHON" in os.environ else ["test_*.py"]
