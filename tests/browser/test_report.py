import polars as pl
from playwright.sync_api import expect

from gamenight.lab import simulate
from tests.support.cli import output, refusal

CLIPPED = """[...document.querySelectorAll("svg text")].filter((text) => {
  let clip = text.ownerSVGElement;
  while (clip.parentElement && getComputedStyle(clip).overflowX === "visible") {
    clip = clip.parentElement;
  }
  const [own, frame] = [text, clip].map((each) => each.getBoundingClientRect());
  return own.left < frame.left || own.right > frame.right;
}).map((text) => text.textContent)"""


def test_a_report_compares_two_runs_on_one_self_contained_page(tmp_path, device):
    dealt, picked = tmp_path / "<i>dealt.parquet", tmp_path / "picked.csv"
    for path, factions in ((dealt, "random"), (picked, "pick")):
        options = {"factions": factions}
        simulate("tiny-epic-kingdoms", ["easy"] * 3, 40, seed=1, jobs=1, options=options, out=path)
    output("report", dealt, picked, "--out", tmp_path / "report.html")
    player, asked = device("phone"), []
    page = player.page
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    assert asked == [page.url]
    assert page.evaluate("reach.overflow()") is None
    expect(page.locator("main")).to_contain_text("<i>dealt.parquet")
    assert page.evaluate(CLIPPED) == []
    rows = pl.read_parquet(dealt).explode("facts").unnest("facts")
    elves = rows.filter(pl.col("value") == "elves")["win"]
    figure = f"{elves.mean():.1%}, n={len(elves)}"
    expect(page.locator("h2:text('Dealt at random') + p + div")).to_contain_text(figure)
    expect(page.locator("h2:text('Chosen') + p")).to_contain_text("shows no cause")
    expect(page.locator("h2:text('Chosen') + p + div")).to_contain_text("Elves")


def test_a_report_refuses_what_it_cannot_compare(tmp_path):
    for game in ("king-of-tokyo", "tiny-towns"):
        simulate(game, ["random"] * 2, 2, jobs=1, out=tmp_path / f"{game}.csv")
    assert "different games" in refusal("report", *tmp_path.iterdir(), cwd=tmp_path)
    assert "Cannot read" in refusal("report", "missing.csv", cwd=tmp_path)
