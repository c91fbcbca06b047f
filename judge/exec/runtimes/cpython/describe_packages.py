"""Prints where an environment's packages are, and which there are. It sees no submission."""

import json
import os
import site
import sys
from importlib.metadata import distributions

# Not what .pth files add, which could be any folder, with hidden tests in it.
folders = [os.path.realpath(one) for one in site.getsitepackages() if one in sys.path]
folders = [*dict.fromkeys(folders)]
packages = {f"{one.name} {one.version}" for one in distributions(path=folders)}
json.dump({"folders": folders, "packages": sorted(packages, key=str.lower)}, sys.stdout)
