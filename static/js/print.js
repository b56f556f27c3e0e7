/** The print page: its button, and an address that holds the seed that was drawn. */

import { find, onClick } from "./dom.js";

const { address } = find("#inputs").dataset;
if (address) history.replaceState(null, "", address);
onClick("#print", () => print());
