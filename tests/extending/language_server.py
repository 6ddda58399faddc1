"""A custom engine's language server knows its commands. Usage: language_server.py ENGINE"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "editor"))
from client import Client, position_after

client = Client(sys.argv[1])
uri = (HERE / "player/game/scripts/main.hss").as_uri()
client.open(uri, "plotscript, main (snap(33, rank scores(0)))")
assert client.await_diagnostics(uri) == []

hover = client.ask("hover", uri, position_after("plotscript, main (sn"))
assert "Rounds a position to the nearest multiple of a step." in hover["contents"]["value"], hover

call = client.ask("signatureHelp", uri, position_after("plotscript, main (snap(33, "))
assert (call["signatures"][0]["label"], call["activeParameter"]) == ("snap(x, step = 20)", 1), call

best = client.ask("completion", uri, position_after("plotscript, main (snap(33, rank s"))["items"][0]
assert (best["label"], best["documentation"]) == ("rank scores", "Sorts an array, highest first."), best
client.close()
