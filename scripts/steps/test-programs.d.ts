export function findChromium(): Promise<string | undefined>;
export function onPath(name: string): string | undefined;
export function findQuickChromium(): Promise<string | undefined>;
