import { h } from "./dom.js";

/**
 * Radios drawn as chips, or as a list where they have a line of detail.
 * @template {string} Value
 * @param {string} legend
 * @param {{value: Value, label: string, detail?: string}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function radioGroup(legend, options, chosen, onChoose) {
  const radios = options.map(({ value, label, detail }) => {
    const id = `${legend}-${value}-detail`;
    const radio = h("input", {
      type: "radio",
      name: legend,
      checked: value === chosen,
      "aria-label": label,
      "aria-describedby": detail && id,
      onchange: () => onChoose(value),
    });
    return h(
      "label",
      {},
      radio,
      detail ? h("span", {}, h("b", {}, label), h("small", { id }, detail)) : h("span", {}, label),
    );
  });
  const isList = options.some(({ detail }) => detail);
  return h("fieldset", { class: isList ? "choices listed" : "choices" }, h("legend", {}, legend), ...radios);
}
