// Mirrored in models/training/tasks/hexal_reader.py.
export const LOOK = { width: 72, height: 96 };
