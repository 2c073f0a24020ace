/** A model could not be loaded or run. The message is fit to show a player. */
export class ModelError extends Error {
  override name = 'ModelError';
}
