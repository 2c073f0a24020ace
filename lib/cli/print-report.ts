import type { GameReport, Report } from '../referee/report';

function clock(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

function printGame({ calls, notices, result }: GameReport): void {
  for (const call of [...calls, ...notices].sort((a, b) => a.t - b.t)) {
    const pile = call.pile === undefined ? '' : `pile ${call.pile + 1}`;
    const withdrawn = call.withdrawn ? ' (withdrawn)' : '';
    console.log(
      `${clock(call.t).padStart(7)}  ${call.type.padEnd(10)} ${pile.padEnd(7)} ${call.words}${withdrawn}`,
    );
  }
  if (result.type === 'unfinished') console.log('The game was not finished.');
}

export function printReport(report: Report, json: boolean): void {
  if (json) return console.log(JSON.stringify(report));
  if (!report.games) return printGame(report);
  report.games.forEach((game, i) => {
    console.log(`${i > 0 ? '\n' : ''}Game ${i + 1}`);
    printGame(game);
  });
}
