"""Makes the pictures and maps of the workloads, which are too large to keep."""

import math
import random
import shutil
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from timing import HERE

Files = dict[str, str | bytes]
TILE = 16
TILE_COUNT = 64
MIST = """<imagelayer opacity="0.5" parallaxx="0.5" repeatx="1" repeaty="1">
<image source="../sprites/glow.png"/></imagelayer>"""


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width: int, rows: list[bytes], palette: bytes = b"") -> bytes:
    """Indexed, with 0 transparent, if there is a palette, and otherwise RGBA."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 3 if palette else 6, 0, 0, 0))
    table = chunk(b"PLTE", palette) + chunk(b"tRNS", b"\0") if palette else b""
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 1))
    return b"\x89PNG\r\n\x1a\n" + header + table + pixels + chunk(b"IEND", b"")


def square(side: int, pixel: Callable[[int, int], list[int]], palette: bytes = b"") -> bytes:
    return png(side, [bytes(byte for x in range(side) for byte in pixel(x, y)) for y in range(side)], palette)


def colours(seed: int) -> bytes:
    return random.Random(seed).randbytes(3 * 16)


def tile_sheet() -> bytes:
    """The upper half of the tiles are solid, and the rest have holes."""

    def pixel(x: int, y: int) -> list[int]:
        return [0 if y >= 4 * TILE and (x // 3 + y // 5) % 3 == 0 else 1 + (x * 3 + y * 5) % 15]

    return square(8 * TILE, pixel, colours(4))


def map_of(side: int, layers: list[tuple[str, list[str]]], cell: int = TILE) -> str:
    """Each layer is its attributes and its cells."""
    size = f'width="{side}" height="{side}"'
    fitted = 'tilerendersize="grid"' if cell != TILE else ""
    data = (f'<layer {size} {more}><data encoding="csv">{",".join(cells)}</data></layer>' for more, cells in layers)
    return f"""<map orientation="orthogonal" {size} tilewidth="{cell}" tileheight="{cell}">
<tileset firstgid="1" name="tiles" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{TILE_COUNT}" columns="8" {fitted}>
<image source="tiles.png" width="{8 * TILE}" height="{8 * TILE}"/></tileset>{"".join(data)}</map>"""


def scenery(side: int, cell: int = TILE, turns: int = 1, upper_layers: str = "") -> str:
    """A solid layer under two that are a third full. It uses some of the eight ways that Tiled can turn a tile."""
    dice = random.Random(side)

    def any_of(tiles: list[int]) -> list[str]:
        return dice.choices([str(tile and tile | turn << 29) for tile in tiles for turn in range(turns)], k=side * side)

    solid = list(range(1, TILE_COUNT // 2 + 1))
    holed = [tile + len(solid) for tile in solid] + [0] * TILE_COUNT
    return map_of(side, [("", any_of(solid)), (upper_layers, any_of(holed)), (upper_layers, any_of(holed))], cell)


def write(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


def make_game(folder: Path) -> None:
    shutil.copytree(HERE / "workloads", folder)
    write(
        folder,
        {
            "sprites/ball.png": square(32, lambda x, y: [max(0, 15 - int(math.hypot(x - 14, y - 16)))], colours(4)),
            "sprites/glow.png": square(
                64, lambda x, y: [4 * x, 4 * y, 200, max(0, 255 - int(8 * math.hypot(x - 32, y - 32)))]
            ),
            **{f"palettes/sprites/{n}.png": png(16, [bytes(range(16))], colours(n)) for n in range(4)},
            "maps/tiles.png": tile_sheet(),
            "maps/0-plain.tmx": scenery(128),
            "maps/1-flipped.tmx": scenery(128, turns=8),
            "maps/2-blended.tmx": scenery(128, upper_layers='opacity="0.6" tintcolor="#ffd0a0"'),
            "maps/3-scaled.tmx": scenery(48, cell=3 * TILE),
            "maps/4-field.tmx": map_of(520, [("", ["1"] * 520 * 520)]),
            "maps/5-misty.tmx": scenery(128).replace("</map>", MIST + "</map>"),
            "dialogue/speech.txt": "== speech\n@speaker Elder\n" + "The mine has been dark since the spring. " * 40,
        },
    )


def large_map(side: int) -> Files:
    return {"maps/large.tmx": scenery(side)}


def many_maps(count: int) -> Files:
    return dict.fromkeys((f"maps/room {n}.tmx" for n in range(count)), scenery(32))


def large_picture(side: int) -> Files:
    noise = bytes(byte & 0xC3 for byte in random.Random(side).randbytes(8 * side))
    return {"sprites/large.png": png(side, [noise[y * y % side * 4 :][: 4 * side] for y in range(side)])}


def many_pictures(count: int) -> Files:
    return dict.fromkeys((f"sprites/thing {n}.png" for n in range(count)), square(32, lambda x, y: [x, y, 0, 255]))
