/** What the server, or the lack of one, has to say against a request. */
export class Refusal extends Error {
  /** @param {string} message @param {string | null} [field] */
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}
