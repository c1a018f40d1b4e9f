/** A question that is put to the server again at every change. Only the answer to the last one counts. */
export class Latest {
  #timer = 0;

  /**
   * @template Answer
   * @param {number} afterMs How long to wait for another change.
   * @param {() => Promise<Answer>} question
   * @param {(answer: Answer) => void} answered
   * @param {(error: unknown) => void} failed
   */
  ask(afterMs, question, answered, failed) {
    this.drop();
    const put = () =>
      question().then(
        (answer) => timer === this.#timer && answered(answer),
        (error) => timer === this.#timer && failed(error),
      );
    /** @type {number} */
    const timer = setTimeout(put, afterMs);
    this.#timer = timer;
  }

  drop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
