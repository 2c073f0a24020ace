import type { RuleOffers } from '@/lib/browser/session/rule-offers';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';
import { Unseen } from '../ui/unseen';
import { useStore } from '../ui/use-store';

/** Between games: the house rule that would allow what the players keep doing. */
export function RuleOffer({ offers }: { offers: RuleOffers }) {
  const shown = useStore(offers.shown);
  if (!shown) return null;
  const { offer, when, accepted } = shown;
  return (
    <section
      aria-label="A house rule"
      className="relative flex flex-wrap items-center justify-center gap-x-4 gap-y-2 rounded-2xl bg-surface px-3 py-2"
    >
      <p role="status" className="min-w-0 flex-1 basis-56 max-lg:text-sm">
        <b className="block">
          {accepted && <Icon name="check" className="mr-1 inline align-[-0.2em]" />}
          {accepted ? 'It’s a house rule now.' : `${offer.seen} ${offer.ask}`}
        </b>
        <span className="text-sm text-muted">{when}</span>
      </p>
      {!accepted && (
        <div className="flex gap-2">
          <Button icon="check" onClick={() => offers.accept()}>
            Allow it
          </Button>
          <Button onClick={() => offers.decline()}>No, don’t ask again</Button>
        </div>
      )}
      <Unseen key={offer.id} />
    </section>
  );
}
