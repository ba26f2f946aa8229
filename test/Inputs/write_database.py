"""usage: write_database.py FOLDER COMMAND...    Each command ends with its source file."""
import json
import sys
from pathlib import Path

folder, *commands = sys.argv[1:]
Path(folder, "compile_commands.json").write_text(json.dumps(
    [{"directory": folder, "command": command, "file": command.split()[-1]}
     for command in commands]))
