/** The address of one of the app's own files, such as `/cards/7H.svg`, wherever it is hosted. */
export const sitePath = (path: string): string => `${process.env.BASE_PATH ?? ''}${path}`;
