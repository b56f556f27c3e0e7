/** What the server, or the lack of one, has to say against a request. */
export class Refusal extends Error {
  /** @param {string} message @param {string | null} [field] @param {number | null} [line] In that field. */
  constructor(message, field = null, line = null) {
    super(message);
    this.field = field;
    this.line = line;
  }
}
