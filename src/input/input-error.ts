/** A well-formed request with an invalid value. `path` is the field, and the message states the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly path: string;

  constructor(path: string, message: string) {
    super(message);
    this.path = path;
  }
}
