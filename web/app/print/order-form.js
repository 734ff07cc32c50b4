// What worksheets to make. The catalogue says which sizes and tiers each kind has.

import { h } from "../ui/dom.js";
import { field, setOptions } from "../ui/fields.js";
import { capitalised, sizeName } from "../ui/words.js";

/** @import { Catalogue } from "../types.js" */
/** @import { Order } from "./items.js" */

const MOST_PUZZLES = 200;

/** @type {(catalogue: Catalogue, last: Order | undefined, onOrder: (order: Order) => void) => HTMLFormElement} */
export function createOrderForm({ kinds }, last, onOrder) {
  const kind = h("select", { onchange: () => offerSizes() });
  const size = h("select", { onchange: offerTiers });
  const tier = h("select");
  const count = h("input", { type: "number", min: 1, max: MOST_PUZZLES, value: last?.count ?? 12, required: true });

  /** @param {string} [chosen] */
  function offerSizes(chosen) {
    const { offers, standard } = kinds[kind.selectedIndex];
    setOptions(
      size,
      offers.map((offer) => [offer.size, sizeName(offer)]),
      chosen ?? standard,
    );
    offerTiers();
  }

  function offerTiers() {
    const { tiers } = kinds[kind.selectedIndex].offers[size.selectedIndex];
    setOptions(
      tier,
      tiers.map((name) => [name, capitalised(name)]),
      tier.value || last?.tier,
    );
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    onOrder({ kind: kind.value, size: size.value, tier: tier.value, count: count.valueAsNumber });
  }

  setOptions(
    kind,
    kinds.map(({ name, title }) => [name, title]),
    last?.kind,
  );
  offerSizes(last?.size);
  return h(
    "form",
    { class: "order", onsubmit: submit },
    field("Kind", kind),
    field("Size", size),
    field("Tier", tier),
    field("How many", count),
    h("button", { class: "button primary" }, "Make worksheets"),
  );
}
