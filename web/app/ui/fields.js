// Labelled form controls.

import { h } from "./dom.js";

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {{label: string, detail?: string, checked: boolean, onChange: (checked: boolean) => unknown}} config */
export function switchRow({ label, detail, checked, onChange }) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", checked, onchange: () => onChange(input.checked) });
  const text = h("span", {}, label, detail && h("small", {}, detail));
  return { input, element: h("label", { class: "switch" }, text, input) };
}

/**
 * Fills a select, keeping its choice where that is still on offer.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} options
 * @param {string} [chosen]
 */
export function setOptions(select, options, chosen = select.value) {
  select.replaceChildren(...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
  return select;
}
