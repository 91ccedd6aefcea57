import re
import zipfile

import numpy as np
import pytest
from PIL import Image
from reading import described, images_in, render, text_of

expect = pytest.importorskip("playwright.sync_api").expect
HUES = [(200, 30, 30), (30, 160, 30), (30, 30, 200), (220, 200, 20), (20, 200, 200)]


def downloaded(page, label, folder):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=label, exact=True).click()
    file = folder / waiting.value.suggested_filename
    waiting.value.save_as(file)
    return file


def card(page, name):
    return page.get_by_role("img", name=name, exact=True)


@pytest.mark.slow
def test_a_kit_gets_pictures_and_a_colour_and_its_pdf_verifies(page, serve, cli, tmp_path):
    pictures = [tmp_path / f"{number}.png" for number in range(5)]
    for file, hue in zip(pictures, HUES, strict=True):
        image = Image.effect_noise((500, 500), 20).convert("RGB")
        Image.blend(image, Image.new("RGB", image.size, hue), 0.8).save(file)
    page.goto(serve().address)
    page.get_by_role("button", name="Seikatsu").click()
    page.get_by_label("Choose all the pictures").set_input_files(pictures)
    expect(page.get_by_label("Zoom for")).to_have_count(5)
    page.get_by_label("Colour for").first.fill("#7b1fa2")
    expect(page.locator("#make code")).to_contain_text("pnp build seikatsu --theme my-theme/")

    file = downloaded(page, "Download the PDF", tmp_path)
    assert cli("verify", file).status == 0
    assert len(images_in(file)) >= 5
    sheets = described(file)["sheets"]
    tokens = next(s for s in sheets if any(p["component"] == "tokens" for p in s["placements"]))
    pixels = np.asarray(render(file, tokens["page"]).convert("RGB"), int)
    assert (np.abs(pixels - (0x7B, 0x1F, 0xA2)).max(axis=2) < 3).sum() > 5000

    # The saved theme and the command that is shown make the same set.
    zipfile.ZipFile(downloaded(page, "Save the theme", tmp_path)).extractall(tmp_path)
    assert cli(*page.locator("#make code").inner_text().split()[1:], "-o", "again").status == 0
    assert described(tmp_path / "again" / "seikatsu.pdf")["pieces"] == described(file)["pieces"]


def test_a_card_edited_on_disk_changes_in_the_page_and_a_fault_keeps_the_view(page, serve, pond):
    page.goto(serve(pond).address)
    frog, newt = (card(page, name).get_attribute("src") for name in ("Frog", "Newt"))
    table = pond / "cards.csv"
    table.write_text(table.read_text().replace("Jump twice", "Sing"))
    expect(card(page, "Frog")).not_to_have_attribute("src", frog)
    assert card(page, "Newt").get_attribute("src") == newt

    table.write_text(table.read_text() + "Toad,Sit.\n")
    expect(page.locator("#checks")).to_contain_text("1 error")
    game = pond / "game.yaml"
    game.write_text(game.read_text().replace("kind: card", "kind: crad"))
    expect(page.locator("#fault")).to_contain_text(re.compile("game.yaml:5.*crad"))
    expect(page.locator(".numbers .faulty")).to_have_text("5")
    expect(card(page, "Toad")).to_be_visible()


@pytest.mark.slow
def test_a_dragged_title_changes_one_line_and_can_be_undone(page, serve, pond):
    game = pond / "game.yaml"
    before = game.read_text()
    page.goto(serve(pond).address)
    card(page, "Frog").click()
    title = page.get_by_role("button", name="text $name")
    box = title.bounding_box()
    x, y, per_mm = box["x"] + 20, box["y"] + 10, box["height"] / 10
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 4 * per_mm, y + 12 * per_mm, steps=4)
    page.mouse.up()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    after = game.read_text()
    moved = re.search(r"x: ([\d.]+)mm, y: ([\d.]+)mm", after)
    assert [float(n) for n in moved.groups()] == pytest.approx([9, 17], abs=0.7)
    assert after.replace(moved[0], "x: 5mm, y: 5mm") == before

    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    assert game.read_text() == before


@pytest.mark.slow
def test_a_cell_typed_in_the_page_is_reprinted_alone_and_exported(page, serve, pond, tmp_path):
    page.goto(serve(pond).address)
    first = downloaded(page, "Download the PDF", tmp_path)
    page.get_by_label("File", exact=True).select_option("cards.csv")
    newt = card(page, "Newt").get_attribute("src")
    page.get_by_label("Text, row 3").fill("Swim, then hide.")
    expect(card(page, "Newt")).not_to_have_attribute("src", newt)
    assert 'Newt,"Swim, then hide."\n' in (pond / "cards.csv").read_text()

    page.get_by_role("button", name="Reprint…").click()
    page.get_by_label("Choose the earlier PDF").set_input_files(first)
    expect(page.locator("#maker code")).to_contain_text("--since pond.pdf")
    reprint = downloaded(page, "Download", tmp_path)
    assert "Swim" in text_of(reprint) and "Jump" not in text_of(reprint)
    expect(page.locator(".stacks li")).to_have_text(["1 × Newt cards"])
    page.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="Export…").click()
    page.locator("#maker select").select_option("png")
    page.get_by_label("Dots per inch").fill("127")
    archive = zipfile.ZipFile(downloaded(page, "Download", tmp_path))
    (heron,) = (name for name in archive.namelist() if "heron" in name.lower())
    assert Image.open(archive.open(heron)).size == (300, 400)


def test_no_script_in_a_cards_text_or_in_an_svg_runs(page, serve, folder):
    script = "<img src=x onerror=document.title='ran'><script>document.title='ran'</script>"
    art = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="document.title='ran'">
        <script>document.title='ran'</script><circle cx="4" cy="4" r="4" fill="teal"/></svg>"""
    text = f"""
        name: "{script}"
        components:
          cards: {{kind: card, pieces: cards.csv, front: [{{image: art.svg}}, {{text: $name}}]}}
        """
    studio = serve(folder(text, {"cards.csv": f"Name\n{script}\n", "art.svg": art}))
    page.goto(studio.address)
    expect(page.locator("#name")).to_have_text(script)
    address = page.locator(".piece img").get_attribute("src")
    page.locator(".piece").click()
    expect(page.locator("#stage h2")).to_contain_text(script[:20])
    assert page.locator("body script, img[src=x]").count() == 0 and page.title() != "ran"

    page.goto(studio.address + address[1:])  # as if opened in a tab of its own
    assert page.locator("path").count() > 0
    assert page.locator("script, [onload], [onerror]").count() == 0 and page.title() != "ran"
    assert "sandbox" in studio.send("GET", address).getheader("content-security-policy")


@pytest.mark.slow
def test_a_less_usual_option_reaches_the_command_and_the_file(page, serve, pond, tmp_path, cli):
    page.goto(serve(pond).address)
    page.get_by_role("button", name="Set up").click()
    page.get_by_text("More options").click()
    page.get_by_label("Gutters").check()
    expect(page.locator("#make code")).to_contain_text("--gutters")
    made = downloaded(page, "Download the PDF", tmp_path)
    cli("build", pond, "--gutters", "--paper", "a4", "-o", "out")
    assert made.read_bytes() == (tmp_path / "out" / "pond.pdf").read_bytes()


@pytest.mark.slow
def test_a_choice_of_three_ways_can_be_put_back(page, serve, pond):
    page.goto(serve(pond).address)
    page.get_by_role("button", name="Set up").click()
    page.get_by_text("More options").click()
    page.get_by_label("Booklet").select_option(label="No")
    expect(page.locator("#make code")).to_contain_text("--no-booklet")
    page.get_by_label("Booklet").select_option(label="As usual")
    expect(page.locator("#make code")).not_to_contain_text("booklet")
    page.reload()
    expect(page.locator("#make code")).to_contain_text("pnp build")
    expect(page.locator("#make code")).not_to_contain_text("booklet")


@pytest.mark.slow
def test_a_draft_is_offered_only_where_it_would_help(page, serve, folder):
    text = "components: {cards: {kind: card, count: 1, front: [{image: lost.png}]}}"
    page.goto(serve(folder(text)).address)
    page.get_by_role("button", name="Download the PDF").click()
    expect(page.locator("#maker")).to_contain_text("A draft has placeholders")
    page.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="Set up").click()
    page.get_by_text("More options").click()
    page.locator("[data-option=draft] input").check()
    expect(page.locator("#make code")).to_contain_text("--draft")
    page.locator("[data-option=strict] input").check()
    page.get_by_role("button", name="Download the PDF").click()
    expect(page.locator("#toast")).to_contain_text("untick Strict")
    expect(page.locator("#maker")).to_be_hidden()


@pytest.mark.slow
def test_each_form_reaches_its_command_and_names_an_idle_option(page, serve, folder, cli, tmp_path):
    game = folder("components: {discs: {kind: token, size: 30mm, count: 2}}")
    page.goto(serve(game).address)
    page.get_by_role("button", name="Woodburning…").click()
    page.get_by_label("Blanks").fill("38mm")
    archive = zipfile.ZipFile(downloaded(page, "Download", tmp_path))
    cli("woodburn", game, "--blanks", "38mm", "--paper", "a4", "-o", "out")
    patterns = [name for name in archive.namelist() if name.endswith(".pdf")]
    assert patterns
    for name in patterns:
        assert archive.read(name) == (tmp_path / "out" / name.partition("/")[2]).read_bytes()

    page.get_by_role("button", name="Laser files…").click()
    page.locator("#maker").get_by_text("More options").click()
    page.locator("#maker [data-option=bleed] input").fill("1mm")
    downloaded(page, "Download", tmp_path)
    expect(page.locator("#toast")).to_contain_text("Bleed: this has no effect")


@pytest.mark.slow
def test_a_job_that_ends_leaves_another_form_open(page, serve, folder):
    page.goto(serve(folder("components: {discs: {kind: token, size: 30mm, count: 2}}")).address)
    held = []
    page.route("**/api/make", lambda route: held.append(route))
    page.get_by_role("button", name="Woodburning…").click()
    with page.expect_request("**/api/make"):
        page.get_by_role("button", name="Download", exact=True).click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Reprint…").click()
    with page.expect_download():
        held[0].continue_()
    expect(page.locator("#toast")).to_contain_text("Made")
    expect(page.get_by_role("heading", name="Reprint a few pieces")).to_be_visible()


@pytest.mark.slow
def test_a_form_keeps_its_values_until_another_game_is_opened(page, serve, folder):
    page.goto(serve(folder("components: {discs: {kind: token, size: 30mm, count: 2}}")).address)
    woodburning = page.get_by_role("button", name="Woodburning…")
    paper = page.locator("#maker [data-option=paper] select")
    woodburning.click()
    page.locator("#maker").get_by_text("More options").click()
    page.get_by_label("Blanks").fill("38mm")
    paper.select_option("a3")
    page.get_by_role("button", name="Close").click()
    woodburning.click()
    expect(paper).to_have_value("a3")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Set up").click()
    page.locator("#bench [data-option=paper] select").select_option("a5")
    woodburning.click()
    expect(paper).to_have_value("a5")
    expect(page.get_by_label("Blanks")).to_have_value("38mm")
    page.keyboard.press("Escape")

    page.locator("#to-gallery").click()
    page.locator("#games button", has_text="Kikori").click()
    woodburning.click()
    expect(page.get_by_label("Blanks")).to_have_value("")


@pytest.mark.slow
def test_a_forms_fault_leaves_its_buttons_in_view_and_goes_with_a_change(page, serve, folder):
    page.goto(serve(folder("components: {discs: {kind: token, size: 30mm, count: 2}}")).address)
    page.get_by_role("button", name="Laser files…").click()
    page.locator("#maker").get_by_text("More options").click()
    bleed, fault = page.locator("#maker [data-option=bleed] input"), page.locator("#maker .fault")
    bleed.fill("wide")
    page.get_by_role("button", name="Download", exact=True).click()
    expect(fault).to_contain_text("wide")
    fault.evaluate("node => node.append(' More words.'.repeat(300))")
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    bleed.fill("1mm")
    expect(fault).to_be_hidden()
