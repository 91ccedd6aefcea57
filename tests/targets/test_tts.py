"""Read the saved object as its format is documented, with nothing of pnp's."""

import json
from contextlib import chdir
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image

import pnp
from pnp.read.catalogue import built_in_games

DECK = """
components:
  deck:
    kind: card
    pieces: cards.csv
    front: [{fill: $face}]
    back: [{fill: %s}]
"""
SET = """
components:
  cards: {kind: card, pieces: [{name: "[b]Big[/b] \\"one\\""}]}
  minis: {kind: card, size: mini-european, pieces: [{name: M, count: 2}]}
  board: {kind: board, size: 300x200mm, front: [{fill: green}]}
  chips: {kind: token, size: 39mm, pieces: [{name: Chip, count: 20}]}
  tile:
    kind: tile
    shape: triangle
    size: 60mm
    front: [{fill: red}, {fill: blue, anchor: left, width: 50%}]
    back: [{fill: lime}, {fill: yellow, anchor: left, width: 50%}]
  star: {kind: token, shape: star, size: 30mm}
  hero: {kind: standee, pieces: [{name: Hero}]}
  die:
    kind: die
    faces: [red, lime, blue, yellow, black, white]
    front: [{fill: $face}]
"""


def saved(game, **choices):
    pnp.export(game, "out", to="tts", **choices)
    (file,) = Path("out/tts").glob("*.json")
    return json.loads(file.read_bytes())["ObjectStates"]


def local(url):
    assert url.startswith("file:///")
    path = url.removeprefix("file://")
    return Path(path[1:] if path[2] == ":" else path)


@cache
def picture(url):
    image = Image.open(local(url)).convert("RGB")
    assert max(image.size) <= 4096
    return image


def cut(card, side):
    """The set of colours in a card's slot."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image, columns, rows = picture(sheet[side]), sheet["NumWidth"], sheet["NumHeight"]
    assert 2 <= columns <= 10 and 2 <= rows <= 7
    assert slot < columns * rows - (not sheet["BackIsHidden"])
    if side == "FaceURL" or sheet["UniqueBack"]:
        width, height = image.width / columns, image.height / rows
        x, y = slot % columns * width, slot // columns * height
        image = image.crop((x, y, x + width, y + height))
    assert image.width / image.height == pytest.approx(2.5 / 3.5, abs=0.02)
    return {"#" + bytes(colour).hex() for _, colour in image.getcolors()}


def triangles(model):
    """Each as three rows of x, y, z, u and v."""
    lines = [
        line.split() for line in local(model["CustomMesh"]["MeshURL"]).read_text().splitlines()
    ]
    v, vt = ([list(map(float, w[1:])) for w in lines if w[0] == kind] for kind in ("v", "vt"))
    faces = [[list(map(int, c.split("/"))) for c in w[1:]] for w in lines if w[0] == "f"]
    return np.array([[v[a - 1] + vt[b - 1] for a, b, _ in face] for face in faces])


def seen(model, at, towards):
    """The colour that a ray meets, among the triangles that face it."""
    at, towards = np.array(at, float), np.array(towards, float)
    for a, b, c in triangles(model):
        if np.cross((b - a)[:3], (c - a)[:3]) @ towards < -1e-9:
            s, t, _ = np.linalg.solve(np.c_[(b - a)[:3], (c - a)[:3], -towards], at - a[:3])
            if min(s, t, 1 - s - t) >= -1e-9:
                u, v = (a + s * (b - a) + t * (c - a))[3:]
                image = picture(model["CustomMesh"]["DiffuseURL"])
                return image.getpixel((int(u * image.width), int((1 - v) * image.height)))
    return None


def every(objects):
    for one in objects:
        yield one
        yield from every(one.get("ContainedObjects", ()))


@pytest.mark.parametrize("has_own_backs", [False, True])
@pytest.mark.parametrize("count", [1, 69, 70, 200])
def test_each_id_cuts_out_the_right_card(folder, count, has_own_backs):
    cards = {f"Card {n}": (f"#{n:02x}4080", f"#20{n:02x}10") for n in range(count)}
    table = "\n".join(["name,face,rear", *(",".join([k, *v]) for k, v in cards.items())])
    game = pnp.load(folder(DECK % ("$rear" if has_own_backs else "navy"), {"cards.csv": table}))
    (deck,) = saved(game, dpi=20)
    assert deck["Name"] == ("Card" if count == 1 else "Deck")
    inside = deck.get("ContainedObjects", [deck])
    assert [card["Nickname"] for card in inside] == list(cards)
    assert count == 1 or deck["DeckIDs"] == [card["CardID"] for card in inside]
    for card in inside:
        front, back = cards[card["Nickname"]]
        assert card["CustomDeck"].items() <= deck["CustomDeck"].items()
        assert cut(card, "FaceURL") == {front}
        assert cut(card, "BackURL") == {back if has_own_backs else "#000080"}


@pytest.mark.slow
def test_a_full_sheet_is_as_sharp_as_the_limit_allows(folder):
    table = "\n".join(["face", *(f"#{n:02x}4080" for n in range(70)), "#004080"])
    (deck,) = saved(pnp.load(folder(DECK % "navy", {"cards.csv": table})))
    (sheet,) = deck["CustomDeck"].values()
    assert picture(sheet["FaceURL"]).size == (4090, 4011)
    assert deck["DeckIDs"][0] == deck["DeckIDs"][70]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    root = tmp_path_factory.mktemp("table")
    (root / "game.yaml").write_text(SET)
    with chdir(root):
        objects = saved(pnp.load(root), dpi=40)
    return {one["Nickname"].lower(): one for one in every(objects)} | {"": objects}


def test_pieces_have_their_relative_sizes_and_lie_apart(table):
    def size(name):
        return np.ptp(triangles(table[name])[:, :, :3], axis=(0, 1))

    per_mm = size("chip")[0] / 39
    assert size("board")[[0, 2]] / per_mm == pytest.approx([300, 200], abs=0.5)
    assert size("tile")[[0, 2]] / per_mm == pytest.approx([60, 51.96], abs=0.1)
    assert size("die") / per_mm == pytest.approx([20] * 3, abs=0.1)
    assert size("hero")[1] / per_mm == pytest.approx(38 + 2, abs=0.1)
    assert table["minis"]["Transform"]["scaleZ"] == pytest.approx(68 / 88.9, abs=1e-4)
    assert table['(b)big(/b) "one"']["Transform"]["scaleZ"] == 1
    assert len(table["chips"]["ContainedObjects"]) == 20
    places = np.array([[one["Transform"][k] for k in ("posX", "posZ")] for one in table[""]])
    board = [table["board"]["Transform"][k] for k in ("posX", "posZ")]
    assert (np.abs(places - board) < size("board")[[0, 2]] / 2).all(axis=1).sum() == 1
    guids = [one["GUID"] for one in every(table[""])]
    assert len(set(guids)) == len(guids)


def test_a_tile_reads_the_right_way_from_both_sides(table):
    tile, down, up = table["tile"], (0, -1, 0), (0, 1, 0)
    assert seen(tile, (-0.3, 5, 0.5), down) == (0, 0, 255)
    assert seen(tile, (0.3, 5, 0.5), down) == (255, 0, 0)
    assert seen(tile, (0.6, 5, -0.7), down) is None  # beside the apex
    assert seen(tile, (0.3, -5, 0.5), up) == (255, 255, 0)  # on the left, once it is turned over


@pytest.mark.parametrize("name", ["tile", "chip", "star", "die", "hero"])
def test_a_model_is_closed_and_faces_outward(table, name):
    solid = triangles(table[name])[:, :, :3]
    edges = [(tuple(t[i - 1]), tuple(t[i])) for t in solid for i in range(3)]
    assert sorted(edges) == sorted((b, a) for a, b in edges)
    assert np.linalg.det(solid).sum() > 0


@pytest.mark.parametrize("name", ["tile", "chip", "star"])
def test_a_piece_collides_by_its_own_shape(table, name):
    parts = []
    for text in local(table[name]["CustomMesh"]["ColliderURL"]).read_text().split("o part")[1:]:
        points = [line.split()[1::2] for line in text.splitlines() if line.startswith("v ")]
        parts.append(shapely.MultiPoint(np.array(points, float)).convex_hull)
        assert text.count("\nf ") < 255
    shadow = shapely.union_all(
        [shapely.MultiPoint(t[:, [0, 2]]).convex_hull for t in triangles(table[name])]
    )
    assert shapely.union_all(parts).symmetric_difference(shadow).area < shadow.area * 0.04


def test_a_die_reports_the_face_that_is_up(table):
    for entry in table["die"]["RotationValues"]:
        x, z = (np.radians(entry["Rotation"][axis]) for axis in "xz")
        about_x = np.array([[1, 0, 0], [0, np.cos(x), -np.sin(x)], [0, np.sin(x), np.cos(x)]])
        about_z = np.array([[np.cos(z), -np.sin(z), 0], [np.sin(z), np.cos(z), 0], [0, 0, 1]])
        top = (about_x @ about_z).T @ [0, 1, 0] * [-1, 1, 1]  # Unity mirrors an OBJ file's x
        wanted = Image.new("RGB", (1, 1), entry["Value"]).getpixel((0, 0))
        assert seen(table["die"], top * 5, -top) == wanted
    assert len(table["die"]["RotationValues"]) == 6


def test_a_changed_picture_has_a_new_address_under_the_users_own(folder):
    def address(colour):
        game = pnp.load(folder(DECK % "navy", {"cards.csv": f"face\n{colour}"}))
        return saved(game, dpi=20, url="https://example.org/a/")[0]["CustomDeck"]["1"]["FaceURL"]

    old, new = address("red"), address("blue")
    exists = [Path(url.replace("https://example.org/a", "out/tts")).exists() for url in (old, new)]
    assert exists == [False, True]


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_games())
def test_every_kit_exports_every_piece(name):
    game = pnp.load(name)
    things = [one for one in every(saved(game, dpi=60)) if one["Name"] not in ("Deck", "Bag")]
    boxes = [c.name for c in game._game.components.values() if c.kind.name == "box"]
    assert len(things) == sum(piece["component"] not in boxes for piece in game.pieces)
    for one in things:
        if mesh := one.get("CustomMesh"):
            assert picture(mesh["DiffuseURL"]) and local(mesh["MeshURL"]).stat().st_size
        else:
            assert picture(one["CustomDeck"][str(one["CardID"] // 100)]["FaceURL"])
    files = [
        entry for entry in pnp.export(game, "out", to="png", dpi=60)["files"] if "ids" in entry
    ]
    assert {i for entry in files for i in entry["ids"]} == {piece["id"] for piece in game.pieces}
    for entry in files:
        assert Image.open(Path("out", entry["path"])).getbbox()
    pnp.export(game, "out", to="pdf")
    assert pnp.verify("out").ok
