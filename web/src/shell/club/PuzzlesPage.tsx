import { useEffect, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import type { Created, Puzzle, Puzzles } from "../../kit/wire.gen";
import { percent } from "../../kit/words";
import { useGo } from "../address";
import { api } from "../api";
import { Failure, useLoaded } from "../loading";
import { ago } from "../time";
import { toast } from "../toast";
import { Act, dotted, Frame, gameName, Item, Section, type WithGames } from "./parts";

const SET = 5;

/** Games are reviewed one at a time, the latest first, until the set is full. */
export function PuzzlesPage({ games }: WithGames) {
  const [reviews, setReviews] = useState(0);
  const [found, error, retry] = useLoaded(reviews, () =>
    reviews ? api<Puzzles>("/me/puzzles/reviews", { body: {} }) : api<Puzzles>("/me/puzzles"),
  );
  const searching = found !== null && found.unreviewed > 0 && found.puzzles.length < SET;
  useEffect(() => void (searching && setReviews(reviews + 1)), [found]);
  const go = useGo();
  const solve = ({ table, move }: Puzzle) =>
    api<Created>(`/me/puzzles/${table}/${move}`, { body: {} }).then(
      ({ id }) => go(`t/${id}`),
      toast,
    );
  return (
    <Frame title={t("puzzles")}>
      <div class="narrow">
        <Section title={t("puzzles")}>
          <p>{t("puzzles-about")}</p>
          <ul class="items">
            {found?.puzzles.map((puzzle) => (
              <Item
                key={`${puzzle.table}${puzzle.move}`}
                game={puzzle.game}
                title={gameName(games, puzzle.game)}
                note={dotted(
                  t("puzzle-cost", { cost: percent(puzzle.cost) }),
                  ago(puzzle.finished_at),
                )}
              >
                <Act label={t("puzzle-solve")} primary onClick={() => solve(puzzle)} />
              </Item>
            ))}
          </ul>
          <Failure error={error} retry={retry} />
          <small role="status">
            {searching
              ? !error && t("puzzles-searching")
              : found?.puzzles.length === 0 && t("puzzles-none")}
          </small>
          {found && found.solved > 0 && <b>{t("puzzles-solved", { count: found.solved })}</b>}
        </Section>
      </div>
    </Frame>
  );
}
