/** The print page: what is printed is always what the form says. */

import { findAs, onClick } from "../page/dom.js";

const PRINT_ON_ARRIVAL = "#print";
const form = findAs("#inputs", HTMLFormElement);
const isDue = location.hash === PRINT_ON_ARRIVAL;
let isEdited = false;

form.addEventListener("input", ({ target }) => {
  isEdited = true;
  if (target instanceof Element && target.matches("select, [type=radio]")) form.submit();
});
onClick("#print", () => {
  if (!isEdited) return print();
  form.action += PRINT_ON_ARRIVAL;
  form.submit();
});

// With the seed that was drawn, so that the address gives this pack again.
history.replaceState(null, "", form.dataset.address || location.search);
if (isDue && form.dataset.address) print();
