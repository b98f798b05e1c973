export const DECK_IDS = ['chance', 'community-chest'] as const;
export type DeckId = (typeof DECK_IDS)[number];

export const DECK_NAMES: Record<DeckId, string> = { chance: 'Chance', 'community-chest': 'Community Chest' };

export const MONEY_EFFECTS = ['collect', 'pay', 'collect-each', 'pay-each', 'repairs'] as const;
export const PLAIN_EFFECTS = ['go-to-jail', 'jail-free', 'nothing'] as const;

/** What a card does. Editions differ, so this is all that the rules know of one. */
export type Card =
  | { effect: (typeof MONEY_EFFECTS)[number]; amount: number }
  | { effect: 'advance'; amount?: number }
  | { effect: (typeof PLAIN_EFFECTS)[number]; amount?: undefined };

export interface DeckEntry {
  title: string;
  card: Card;
  copies: number;
}

const entry = (title: string, card: Card, copies = 1): DeckEntry => ({ title, card, copies });

/** The decks that the hub draws from. */
export const DECKS: Record<DeckId, readonly DeckEntry[]> = {
  chance: [
    entry('Golden parachute', { effect: 'advance', amount: 200 }),
    entry('Not in my back yard', { effect: 'advance' }, 7),
    entry('A committee is formed', { effect: 'nothing' }),
    entry('Share buyback', { effect: 'collect', amount: 50 }),
    entry('Too big to fail', { effect: 'collect', amount: 150 }),
    entry('Limousine towed', { effect: 'pay', amount: 15 }),
    entry('Hush money', { effect: 'pay-each', amount: 50 }),
    entry('Trampled lawns', { effect: 'repairs', amount: 25 }),
    entry('A word with the chief', { effect: 'go-to-jail' }),
    entry('Charges dropped', { effect: 'jail-free' }),
  ],
  'community-chest': [
    entry('Relocation grant', { effect: 'advance', amount: 200 }),
    entry('Lunch on expenses', { effect: 'collect', amount: 10 }),
    entry('Yacht written off', { effect: 'collect', amount: 20 }),
    entry('After-dinner speech', { effect: 'collect', amount: 25 }),
    entry('A tip from a friend', { effect: 'collect', amount: 50 }),
    entry('Another loophole', { effect: 'collect', amount: 100 }, 3),
    entry('Emergency subsidy', { effect: 'collect', amount: 200 }),
    entry('Slap on the wrist', { effect: 'pay', amount: 50 }, 2),
    entry('Settled out of court', { effect: 'pay', amount: 100 }),
    entry('Gala in your honour', { effect: 'collect-each', amount: 10 }),
    entry('Broken windows', { effect: 'repairs', amount: 40 }),
    entry('Dawn raid', { effect: 'go-to-jail' }),
    entry('General amnesty', { effect: 'jail-free' }),
  ],
};

export const isSameCard = (one: Card, other: Card): boolean =>
  one.effect === other.effect && one.amount === other.amount;

export const fullDeck = (deck: DeckId): Card[] =>
  DECKS[deck].flatMap(({ card, copies }) => Array.from({ length: copies }, () => card));

/** A card from another edition has no title. */
export const titleOf = (deck: DeckId, card: Card): string | undefined =>
  DECKS[deck].find((each) => isSameCard(each.card, card))?.title;

/** How to know a card by what is printed on it, and what it does in this game. */
export function cardWords(card: Card, money: (amount: number) => string): { label: string; effect: string } {
  const sum = money(card.amount ?? 0);
  const shift = 'move a protester to another player';
  const [label, effect] = {
    collect: [`Collect ${sum}`, `take ${sum} from the pot`] as const,
    pay: [`Pay ${sum}`, `pay ${sum} into the pot`] as const,
    'collect-each': [`Collect ${sum} from each`, `take ${sum} from each other player`] as const,
    'pay-each': [`Pay ${sum} to each`, `pay ${sum} to each other player`] as const,
    repairs: [`Repairs, ${sum} a house`, `pay the pot ${sum} for each of your protesters`] as const,
    advance: card.amount
      ? ([`Advance to Go, ${sum}`, `take ${sum} from the pot, and ${shift}`] as const)
      : (['Advance, or take a trip', shift] as const),
    'go-to-jail': ['Go to Jail', 'send one of your protesters to jail'] as const,
    'jail-free': ['Get Out of Jail Free', 'the whole jail empties onto your properties'] as const,
    nothing: ['Go Back 3 Spaces', 'nothing happens'] as const,
  }[card.effect];
  return { label, effect };
}
