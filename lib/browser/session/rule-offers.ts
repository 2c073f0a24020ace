import type { RuleOffer } from '../../games/house-rules';
import { gameOf } from '../../games/rules';
import type { Scoresheet } from '../../log';
import { isSame } from '../../matches/same';
import type { Standing } from '../../session/session';
import { rulesIn, settings } from '../storage/settings';
import { Store } from '../store';
import { chooseRules } from './chosen-table';

export interface Offered {
  offer: RuleOffer;
  /** When it takes effect. */
  when: string;
  accepted: boolean;
}

const whenWords = ({ score }: Standing): string =>
  score.winner === null ? 'From the next match. This one keeps its rules.' : 'From the next game.';

/** Between the games of a sitting, offers the house rule that its players seem to play by. */
export class RuleOffers {
  readonly shown = new Store<Offered | null>(null);
  /** Each game as it last stood between games, by its match and its place in that. */
  private readonly sheets = new Map<string, Scoresheet>();
  private readonly spoken = new Set<string>();
  private readonly accepted = new Set<string>();
  /** The game after which the players have answered. One offer a game is enough. */
  private answered: string | null = null;
  private unsay?: () => void;

  /** `sayLast` says words once all else has been said, and returns the way to drop them. */
  constructor(
    private readonly standing: () => Standing,
    private readonly sayLast: (words: string) => () => void,
  ) {}

  /** To be called whenever the match or the settings change. */
  follow(): void {
    const standing = this.standing();
    const { sheet } = standing;
    const isOver = sheet.result?.provisional === false || sheet.gathered;
    if (!isOver) return this.show(null);
    this.sheets.set(this.game, sheet);
    const shown = this.shown.get();
    const offer = this.answered === this.game ? shown?.offer : this.dueOffer();
    this.show(
      offer ? { offer, when: whenWords(standing), accepted: this.accepted.has(offer.id) } : null,
    );
  }

  accept(): void {
    const shown = this.shown.get();
    if (!shown) return;
    this.answered = this.game;
    this.accepted.add(shown.offer.id);
    this.show({ ...shown, accepted: true });
    chooseRules(gameOf(this.standing().rules), shown.offer.changes);
  }

  decline(): void {
    const shown = this.shown.get();
    if (!shown) return;
    this.answered = this.game;
    this.show(null);
    settings.reload();
    const { declinedRules = [] } = settings.get();
    settings.update({ declinedRules: [...new Set([...declinedRules, shown.offer.id])] });
  }

  private get game(): string {
    const { match, logs } = this.standing();
    return `${match} ${logs.length}`;
  }

  private dueOffer(): RuleOffer | undefined {
    const [game, chosen] = [gameOf(this.standing().rules), settings.get()];
    const rules = rulesIn(chosen, game);
    const sheets = [...this.sheets.values()].filter((sheet) => gameOf(sheet.rules) === game);
    return game.rules
      .offers?.(sheets)
      .filter(({ id }) => !this.accepted.has(id) && !chosen.declinedRules?.includes(id))
      .find(({ changes }) => !isSame(rules, { ...rules, ...changes }));
  }

  private show(offered: Offered | null): void {
    if (isSame(offered, this.shown.get())) return;
    this.shown.set(offered);
    this.unsay?.();
    if (!offered || this.spoken.has(offered.offer.id)) return;
    this.spoken.add(offered.offer.id);
    this.unsay = this.sayLast(`${offered.offer.seen} A house rule allows it. See the screen.`);
  }
}
