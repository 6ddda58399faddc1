"""For each row of docs/limits.md, a game that needs a given amount of what the row limits."""

import base64
import io
import sys
import wave
import zipfile
import zlib
from dataclasses import dataclass
from typing import Callable

from harness import MIB, ROOT, Padded, png, script_game, tmx

sys.path.append(str(ROOT / "tests/importing"))
import rpg


@dataclass
class Case:
    refusal: str
    files: Callable
    margin: int = 0  # How far from the limit to try, where the engine's own share keeps it from being met exactly.
    game: str = "g"


def script(refusal, body, rest="", margin=0, files=None):
    """The amount is the constant `n`."""
    return Case(refusal, lambda n: script_game(body, f"define constant({n}, n)\n{rest}") | (files or {}), margin)


def one_file(refusal, name, contents):
    return Case(refusal, lambda n: {"g/game.toml": "", f"g/{name}": contents(n)})


def numbered(pattern, count):
    return "".join(pattern.format(i=i, next=i + 1) for i in range(count))


def commented(start, size):
    lines, rest = divmod(size - len(start), 1000)
    return start + ("#" * 999 + "\n") * lines + "#" * rest


def two_halves(size):
    return {"g/scripts/main.hss": commented("include, a.hss\n", size // 2), "g/scripts/a.hss": commented("", size // 2)}


def includes(depth):
    files = {f"g/scripts/{i}.hss": f"include, {i + 1}.hss" for i in range(1, depth)}
    return files | {f"g/scripts/{depth}.hss": ""} | script_game("", "include, 1.hss")


def sound(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 1, 1000, 0, "NONE", ""))
        writer.writeframes(bytes(1000 * seconds))
    return file.getvalue()


def archive(count, size=0):
    """The last entry is never read, so it need only claim its size."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as writer:
        for name in ["game.toml", *range(count - 1)]:
            writer.writestr(zipfile.ZipInfo(str(name)), "")
        writer.filelist[-1].file_size = size
    return {"g.zip": file.getvalue()}


def padded_rpg(size):
    start = rpg.pack(rpg.new_game({})) + b"padding\0"
    rest = size - len(start) - 4
    return {"g.rpg": Padded(start + (rest >> 16).to_bytes(2, "little") + (rest & 0xFFFF).to_bytes(2, "little"), size)}


def mixed_assets(size):
    """A picture of 64 MiB, a map of 5 MiB, and music."""
    cells = base64.b64encode(zlib.compress(bytes(4 * MIB))).decode()
    layer = f'<layer><data encoding="base64" compression="zlib">{cells}</data></layer>'
    files = {"g/sprites/a.png": png(4096, 4096, indexed=False), "g/maps/a.tmx": tmx(layer, 1024, 1024)}
    return files | {f"g/music/{name}.mod": Padded(b"", (size - 69 * MIB) // 4) for name in "abcd"}


def tileset(tiles):
    text = '<tileset name="t" tilewidth="1" tileheight="1"><image source="t.png"/></tileset>'
    return {"g/game.toml": "", "g/tilesets/t.tsx": text, "g/tilesets/t.png": png(1024, -(-tiles // 1024))}


def frames(count):
    sheet = {"g/sprites/a.png": png(256, -(-count // 256)), "g/sprites/a.toml": "frame_size = [1, 1]"}
    return {"g/game.toml": ""} | sheet


def walled_in_goal(tiles):
    """The search covers the map, but for the corner that it cannot enter."""
    body = "write pass block(0, 0, 15), pathfind into extra as hero(create array, 5, 5, 0, 0)"
    return script_game(body) | {"g/maps/a.tmx": tmx("", 1024, -(-tiles // 1024))}


def jumps(count):
    boxes = numbered("== b{i}\n@id 1{i:05}\n@goto b{next}\n", count) + f"== b{count}\n@id 1\nHello\n"
    return script_game("show text box(box:b0)") | {"g/dialogue/a.txt": boxes}


def nested_slices(depth):
    """Each takes two levels: a list, and a table in it."""
    headings = [f"[[{'.'.join(['children'] * level)}]]\n" for level in range(1, depth // 2 + 1)]
    return "".join(headings) + "visible = true" * (depth % 2)


def zones(count):
    objects = numbered('<object type="zone" name="z{i}" width="20" height="20"/>', count)
    return tmx(f"<objectgroup>{objects}</objectgroup>")


def saves(size):
    return script_game("save in slot(1)") | {"g/game.toml": 'id = "g"', "data/scurry/saves/g/2.save": Padded(b"", size)}


DESCEND = "global variable(1, left)\nscript, descend (left -= 1, if (left) then (descend) else (wait(2)), noop)\n"
TILES = {"g/maps/t.png": png(20, 20)}
TILESET = '<tileset firstgid="{next}" name="t" tilewidth="20" tileheight="20"><image source="t.png"/></tileset>'
NPC = {"g/npcs.toml": "[frog]"}
LONG_TEXT = "for (i, 1, 1000) do (append number(1, 0, 1000))"

CASES = {
    "Source, with includes": Case("the scripts come to more than", two_halves, margin=2),
    "Nested includes": Case("includes are nested", includes),
    "Nested brackets": Case("brackets are nested", lambda n: script_game("do(" * (n - 1) + ")" * (n - 1))),
    "Levels of one expression": Case("levels", lambda n: script_game("a := a" + " * a" * (n - 2))),
    "Scripts in a game": Case("there are more than", lambda n: script_game("", numbered("script, s{i} ()\n", n - 1))),
    "Parameters of a script": Case("parameters", lambda n: script_game("", f"script, s{numbered(', p{i}', n)} ()")),
    "Variables of a script": Case("variables", lambda n: script_game(numbered("variable(v{i})\n", n - 3))),
    "Nested subscripts": Case("subscripts can", lambda n: script_game(numbered("subscript, s{i} (", n) + ")" * n)),
    "Values on one script's stack": script("nested too deeply", "left := n, descend", DESCEND, margin=200),
    "Values set aside for all stacks": script(
        "nested too deeply",
        "for (i, 1, n / 4000000) do (spawn script(@deep))",
        DESCEND + "script, deep (left := 3900000, descend)",
        margin=4_000_000,
    ),
    "Scripts running at once": script("running at once", "for (i, 2, n) do (spawn script(@idle))", "script, idle ()"),
    "Characters in a string": script("a string can hold", "for (i, 1, n) do (append ascii(1, 65))"),
    "Arrays": script("arrays; free those", "for (i, 1, n) do (create array)"),
    "Values in an array, or in one thing's extra data": script("length must be", "create array(n)"),
    "Values in all arrays": script(
        "all arrays together", "for (i, 1, n / 1000000) do (create array(1000000)), create array(n, mod, 1000000)"
    ),
    "Extra data, text of slices and stored map states": script(
        "can take at most",
        f"""{LONG_TEXT}, a := create menu
        for (i, 1, 10) do (
          set slice text(create text, 1)
          resize extra(create container, 1000000), resize extra(get zone(i), 1000000)
          resize extra(add menu item(a), 1000000), resize extra(create npc(npc:frog), 1000000)
        )
        save map state(255, 1)
        b := (n -- 250000000) / 4, resize extra(create container, b)""",
        margin=10_000,
        files=NPC,
    ),
    "Slices": script("there cannot be more than", "for (i, 1, n) do (create container)", margin=50),
    "Nested slices": script(
        "cannot be nested", "a := script layer, for (i, 3, n) do (b := create container, set parent(b, a), a := b)"
    ),
    "NPCs on a map": script("cannot hold more", "for (i, 1, n) do (create npc(npc:frog, 63, 63))", files=NPC),
    "Tags that are on": script("on at once", "for (i, 1, n) do (set tag(i + 1, on))"),
    "Timers": script("allocate timers", "allocate timers(n)"),
    "Open menus": script("create menu", "for (i, 1, n) do (create menu)"),
    "Items in a menu": script("add menu item", "a := create menu, for (i, 1, n) do (add menu item(a))"),
    "Characters in a caption": script(
        "a caption can", "for (i, 1, n) do (append ascii(1, 65)), set menu item caption(add menu item(create menu), 1)"
    ),
    "Jumps between boxes with no text": Case("without", jumps, margin=1),
    "Tiles that one command searches for a path": Case("one search", walled_in_goal),
    "Tiles that a box spans or moves in a wall check": script(
        "tiles long", "check wall collision x(0, 0, 1, 1, 20 * n)"
    ),
    "One save": script(
        "larger than the limit",
        "for (i, 1, 50) do (a := create array(n / 550), for (b, 0, n / 550 -- 1) do (a[b] := 1000000000))\n"
        "save in slot(1)",
        margin=MIB,
    ),
    "A game's saves": Case("saves can take at most", saves, margin=100_000),
    "A game's files, unpacked": Case("the game is too large", mixed_assets, margin=100_000),
    "One file": one_file("larger than the limit", "music/a.mod", lambda n: Padded(b"", n)),
    "A TOML file": one_file("larger than the limit", "npcs.toml", lambda n: commented("", n)),
    "Nested TOML values": one_file("may nest at most", "slices/a.toml", nested_slices),
    "Dots on a line of TOML": one_file("dots", "npcs.toml", lambda n: "#" + "." * n),
    "Dots on a line of TOML with a `{`": one_file("dots", "npcs.toml", lambda n: "#{" + "." * n),
    "Bytes in a title": one_file("a title can", "game.toml", lambda n: f'title = "{"a" * n}"'),
    "Pixels along the screen": one_file("resolution", "game.toml", lambda n: f"resolution = [{n}, 10]"),
    "Pixels along a picture": one_file("but the limit is", "sprites/a.png", lambda n: png(n, 1)),
    "Pixels in a picture": one_file("but the limit is", "sprites/a.png", lambda n: png(8192, -(-n // 8192))),
    "Frames of a sprite": Case("a sprite can have", frames),
    "Seconds of a sound effect": one_file("may last up to", "sounds/a.wav", sound),
    "A dialogue file": one_file("larger than the limit", "dialogue/a.txt", lambda n: commented("", n)),
    "Bytes in a line of dialogue": one_file("a line can", "dialogue/a.txt", lambda n: "== a\n" + "a" * n),
    "Characters in a speaker's name": one_file("speaker", "dialogue/a.txt", lambda n: f"==a\n@speaker {'a' * n}\nHi"),
    "Choices in a box": one_file("choices", "dialogue/a.txt", lambda n: "== a\nHi\n" + "* Yes\n" * n),
    "Lines on a page": one_file("lines", "dialogue/a.txt", lambda n: f"== a\n@lines {n}\nHi"),
    "Files in an archive": Case("holds more than", archive, game="g.zip"),
    "An archive, unpacked": Case("holds more than", lambda n: archive(2, n), game="g.zip"),
    "A `.rpg`": Case("larger than the limit", padded_rpg, game="g.rpg"),
    "A Tiled file": one_file("larger than the limit", "maps/a.tmx", lambda n: tmx().ljust(n)),
    "Elements in a file": one_file("elements", "maps/a.tmx", lambda n: tmx("<a/>" * (n - 1))),
    "Nested elements": one_file("nests more than", "maps/a.tmx", lambda n: tmx("<group>" * n + "</group>" * n)),
    "Tiles along a map": one_file("too large", "maps/a.tmx", lambda n: tmx("", n)),
    "Tiles in a map": one_file("too large", "maps/a.tmx", lambda n: tmx("<layer/>", 4096, -(-n // 4096))),
    "Pixels along a cell of the grid": one_file("tilewidth", "maps/a.tmx", lambda n: tmx(cell=n)),
    "Layers in a map": one_file("layers", "maps/a.tmx", lambda n: tmx("<layer/>" * n)),
    "Tilesets in a map": Case("tilesets", lambda n: TILES | {"g/maps/a.tmx": tmx(numbered(TILESET, n))}),
    "Zones on a tile": one_file("zones overlap", "maps/a.tmx", zones),
    "Tiles in a tileset": Case("a tileset has from", tileset),
}

# These would take too long to reach, so other tests try what enforces them.
CONSTANTS = {
    "Memory": ("runtime/platform/guards.hpp", lambda n: f"mostMemory = std::size_t{{{n >> 30}}} << 30;"),
    "Snapshots for [rewinding](recordings.md#rewinding)": (
        "runtime/game/history/history.hpp",
        lambda n: f"mostBytes = {n >> 20} << 20;",
    ),
    "Seconds for one tick": ("runtime/app/subcommands.hpp", lambda n: f"timeLimit = {n};"),
    "Seconds of processor time for loading": ("runtime/platform/guards.cpp", lambda n: f"longestLoad = {n}s;"),
}
