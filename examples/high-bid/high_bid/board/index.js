// High Bid's table. The browser loads this file as it is: there is nothing to build.
import { html, MoveButton, SeatTag, say, wordsOf } from "gamenight/kit";

const t = wordsOf("high-bid");

const Points = ({ children }) => html`<b class="hb-points">${children}</b>`;

const Prize = ({ name, points, text }) => html`
  <div class="hb-prize">
    <span>${say(name)} <${Points}>${points}<//></span>
    <small>${say(text)}</small>
  </div>`;

function Table({ view, catalog, seat, moves }) {
  const card = (number) => html`
    <${MoveButton}
      plays=${moves.find((move) => move.card === number)}
      selected=${number === view.your_bid}
      label=${t("move-bid", { card: number })}
    >${number}<//>`;
  return html`
    <div class="hb">
      <ul class="hb-seats">
        ${view.seats.map(
          ({ points, cards }, each) => html`
            <li>
              <${SeatTag} seat=${each} /> <small>${cards.join(" ")}</small> <${Points}>${points}<//>
            </li>`,
        )}
      </ul>
      <div class="hb-offer">${view.prize && html`<${Prize} ...${catalog[view.prize]} />`}</div>
      ${seat !== null && html`
        <div class="hb-hand" role="group" aria-label=${t("your-cards")}>
          ${view.seats[seat].cards.map(card)}
        </div>`}
      <div class="hb-pile" role="group" aria-label=${t("to-come")}>
        ${view.to_come.map((id) => html`<span>${say(catalog[id].name)} <${Points}>${catalog[id].points}<//></span>`)}
      </div>
    </div>`;
}

export default { Table, icons: { star: (words) => html`<${Points}>${words}<//>` } };
