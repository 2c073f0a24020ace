const CAUSES: Record<string, string> = {
  EACCES: 'you have no permission',
  EPERM: 'you have no permission',
  ENOENT: 'its folder does not exist',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  ENAMETOOLONG: 'its name is too long',
  EROFS: 'that disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it would be larger than the system allows',
  ERR_FS_FILE_TOO_LARGE: 'it is larger than 2 GB',
};

/** Why the system refused to read or write, in words that follow a colon. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
