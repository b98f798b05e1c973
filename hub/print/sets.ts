import { charityWarsSet } from './charity-wars/set.ts';
import { gangWarsSet } from './gang-wars/set.ts';
import { occupyBoardwalkSet } from './occupy-boardwalk/set.ts';
import type { PrintSet } from './sheet.ts';

export const PRINT_SETS: Record<string, PrintSet> = {
  'charity-wars': charityWarsSet,
  'gang-wars': gangWarsSet,
  'occupy-boardwalk': occupyBoardwalkSet,
};
