export function findChromium(): Promise<string | undefined>;
export function onPath(name: string): string | undefined;
