"""The mathematics of The Balance. It needs the extra `lab`; docs/lab.md is its manual."""
