// The colours that must be told apart at a glance. Each thing has a sign of its own too.

/** The rulebook's red, blue, green and yellow, and our colour for Plans. All are bright enough for dark print. */
export const SUITS = {
  oxygen: '#ff7a66',
  water: '#5fa8ff',
  food: '#7fe8b4',
  energy: '#ffd83d',
  plan: '#f6eeff',
};

/** The resources take the usual colours of the seats, so the crew has others: one set for each theme. */
export const CREW = {
  day: ['#22303a', '#a04400', '#5f3dc4', '#00706c'],
  night: ['#f2f6f8', '#ffa14f', '#b494ff', '#2fc9b8'],
};
