"""Builds tiny games in the OHRRPGCE's format: one as it was in 2005, and one as it is now."""

import io
import struct
import wave

Lumps = dict[str, bytes]
Node = tuple[object, ...]  # A name, a value, then children.

BSAVE = b"\xfd\x99\x99\0\0\0\0"
WIDTH, HEIGHT = 16, 10
NAMED = 16384  # The first trigger that lookup1.bin explains.


def pack(lumps: Lumps) -> bytes:
    return b"".join(
        name.encode() + b"\0" + struct.pack("<HH", len(data) >> 16, len(data) & 0xFFFF) + data
        for name, data in lumps.items()
    )


def record(size: int, words: dict[int, int] | None = None, texts: dict[int, bytes] | None = None) -> bytes:
    """Words are placed by their index, and texts by their byte."""
    data = bytearray(size)
    for index, word in (words or {}).items():
        struct.pack_into("<h", data, 2 * index, word)
    for offset, text in (texts or {}).items():
        data[offset : offset + len(text)] = text
    return bytes(data)


def counted(text: bytes) -> bytes:
    return struct.pack("<h", len(text)) + text


def wide(text: bytes) -> bytes:
    return struct.pack(f"<{len(text) + 1}h", len(text), *text)


def reload(root: Node) -> bytes:
    names: list[bytes] = []

    def count(number: int) -> bytes:
        groups = [number & 63] + [number >> shift & 127 for shift in range(6, number.bit_length(), 7)]
        return bytes([group | 128 for group in groups[:-1]] + groups[-1:])

    def encode(node: Node) -> bytes:
        name, value, *children = node
        names.append(str(name).encode())
        body = count(len(names))
        if isinstance(value, bytes):
            body += b"\6" + count(len(value)) + value
        else:
            body += b"\0" if value is None else b"\3" + struct.pack("<i", value)
        body += count(len(children)) + b"".join(encode(child) for child in children if isinstance(child, tuple))
        return struct.pack("<i", len(body)) + body

    tree = encode(root)
    table = count(len(names)) + b"".join(count(len(name)) + name for name in names)
    return b"RELD\1" + struct.pack("<ii", 13, 13 + len(tree)) + tree + table


def grid(*layers: dict[tuple[int, int], int]) -> bytes:
    cells = bytes(layer.get((x, y), 0) for layer in layers for y in range(HEIGHT) for x in range(WIDTH))
    return BSAVE + struct.pack("<hh", WIDTH, HEIGHT) + cells


def box(size: int, line: bytes, effects: dict[int, int] | None = None, choices: list[bytes] | None = None) -> bytes:
    """Its choices set tags 5 and 6."""
    texts = {0: line, 305: record(42, effects)}
    if choices:
        texts |= {348: b"\1", 349: choices[0], 367: choices[1]}
    return record(size, {182: 5, 191: 6}, texts)


def compiled_scripts(names: list[str], source: Lumps) -> bytes:
    listing = "".join(f"{name}\r\n{number}\r\n1\r\n0\r\n" for number, name in enumerate(names, 1))
    return pack({"hs": b"HamsterSpeak", "scripts.txt": listing.encode(), **source})


def old_game() -> Lumps:
    """Two maps of one layer joined by doors, with an NPC east of the start. Its only script is number 1."""
    # In each row, colour 1 is in the columns of the first plane and colour 2 in the others.
    page = bytes([1] * 16000 + [2] * 48000)
    doors = record(600, {0: 2, 100: 4, 200: 1}) + record(600, {3: 7, 103: 6, 203: 1, 4: 9, 104: 6, 204: 1})
    lumps = {
        # From word 199 there is the junk of an old password.
        "gen": BSAVE + record(1000, {0: 1, 41: 1, 95: 5, 102: 2, 103: 2, 207: 1, 219: 1}),
        "mas": BSAVE + record(1536, {3: 63, 7: 63, 11: 63}),
        "pal": record(16, {0: 4444}) + bytes([0, 3] + [0] * 14),
        "til": page,
        "tap": record(80, {0: 20, 2: 5, 3: 3, 4: 5, 11: 2, 12: 1, 13: 2}),
        "pt4": bytes([0x10] + [0] * 1599),
        "mxs": page,
        "map": record(40) + record(40, {5: 1}),
        "mn": record(80, texts={0: b"\4Home"}) * 2,
        "t00": grid({(1, 0): 7, (2, 0): 161}),
        "p00": grid({(1, 2): 15, (5, 5): 66}),
        "n00": BSAVE + record(30) + record(30, {3: 3, 4: 1}),
        "l00": BSAVE + record(3000, {0: 3, 300: 3, 600: 2, 900: 3}),
        "t01": grid({}),
        "p01": grid({}),
        "dox": doors,
        "d00": BSAVE + record(2000, {200: 4, 400: 1, 600: 9, 201: 3, 401: 1}),
        "say": box(400, b"") + box(400, b"Hello", {2: -1, 3: 4, 9: -1, 10: 2, 11: -1, 12: 2}) + box(400, b"Bye"),
        "dt0": record(636, texts={0: wide(b"Bob")}) + record(636, {292: 8}, {0: wide(b"Ann")}),
        "itm": record(200, texts={0: wide(b"Sword")}),
        "tmn": record(42) * 4 + record(42, texts={0: wide(b"Met (her)")}),
        "sng": b"Theme\r\n",
        "0": b"CBMF",
        "hsp": compiled_scripts(["opening"], {}),
    }
    return {f"OLD.{name.upper()}": data for name, data in lumps.items()}


def sprites(width: int, height: int, frames: int, *more: Node) -> bytes:
    frame = ("frame", None, ("image", b"\1" * width * height))
    frameset = ("frameset", None, ("w", width), ("h", height), *[frame] * frames)
    return reload(("rgfx", None, ("spritesets", None, ("spriteset", 0, frameset, ("defpal", 0))), *more))


def new_game(source: Lumps, text: bytes = b"Some text") -> Lumps:
    """The old game with every newer lump. The text stands wherever an author can type some."""
    lumps = {name.lower().replace("old.", "ohrrpgce."): data for name, data in old_game().items()}
    sound = io.BytesIO()
    with wave.open(sound, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(8000))
    sizes = {2: 32, 3: 34, 4: 764, 5: 56, 6: 68, 8: 424, 9: 38, 10: 636, 11: 320, 12: 200, 13: 314, 14: 70}
    zone = ("zone", 3, ("name", text), ("extravec", 4, ("int", 7), ("repeat", 1)))
    row = ("zone", 3, ("spans", bytes([4, 2])))
    label = ("slice", None, ("type", b"Text"), ("s", text), ("lookup", 1), ("extra", 1, ("int", 9)))
    enemy = ("slice", None, ("type", b"Sprite"), ("sprtype", 2), ("rec", 5), ("x", 30), ("vis", 1))
    hero = ("hero", 0, ("name", text), ("appearance", None, ("walkabout", None, ("pic", 0))))
    portrait = {200: 1, 203: 100, 204: 120}
    return lumps | {
        "archinym.lmp": b"OHRRPGCE\r\n",
        "browse.txt": record(80, texts={0: counted(text)}),
        "binsize.bin": record(30, sizes),
        "fixbits.bin": b"\xff" * 4,
        "ohrrpgce.gen": BSAVE + record(1000, {0: 1, 41: NAMED + 1, 57: NAMED, 95: 23, 101: 1 << 10, 102: 2, 103: 2, 194: 400}),
        "palettes.bin": record(4 + 768, {0: 4, 1: 768}, {7: b"\x11\x22\x33", 13: b"\x44\x55\x66"}),
        "ohrrpgce.map": record(764, {19: 1, 31: 1}, {68: counted(text)}) * 2,
        "ohrrpgce.mn": record(80, texts={0: bytes([len(text)]) + text}) * 2,
        "ohrrpgce.tmn": record(42, texts={0: wide(text[:20])}) * 4,
        "ohrrpgce.tap": record(314, {0: 20, 30: 48}) + record(314, {0: 50, 30: 48}),
        "ohrrpgce.t00": grid({}, {(3, 3): 208}),
        "ohrrpgce.z00": reload(("zonemap", None, ("zones", None, zone), ("rows", None, ("y", 1, row), ("y", 2, row)))),
        "ohrrpgce.n00": BSAVE + record(38, {13: 11}),
        "globalnpcs1.n": BSAVE + record(38, {13: 22}),
        "ohrrpgce.l00": BSAVE + record(3600, {0: 8, 300: 9, 600: 1, 1: 9, 301: 9, 601: 1, 1501: 1}),
        "ohrrpgce.say": box(424, b"") + box(424, text, choices=[text[:15], b""]) + record(424, portrait),
        "ohrrpgce.hsp": compiled_scripts(["opening"], source),
        "lookup1.bin": record(70, texts={2: counted(b"gone")}) + record(70, {0: 1}),
        "heroes.reld": reload(("heroes", None, hero)),
        "walkabouts.rgfx": sprites(24, 30, 8),
        "portraits.rgfx": sprites(50, 50, 1),
        "enemies.rgfx": sprites(5, 6, 2, ("backcompat_ids", None, ("key", 2_000_005, ("idx", 0)))),
        "menus.bin": record(56, texts={0: counted(text[:20])}) * 2,
        "menuitem.bin": record(68, {0: 2, 22: 1, 23: 7}, {2: counted(text)}) + record(68, {0: 1, 22: 1, 23: 10}),
        "slicelookup.txt": b"\nlabel\n",
        "slicetree_0_4.reld": reload(("slice", None, ("type", b"Special"), ("children", None, label, enemy))),
        "sfxdata.bin": record(34, texts={0: counted(text[:30])}) * 3,
        "sfx2.wav": sound.getvalue(),
    }
