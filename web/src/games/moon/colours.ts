// The colours of the six actions. Each also has a sign of its own.

/** On paper, and behind white print. */
export const INKS = {
  robot: '#3d435a',
  energy: '#672b9b',
  plant: '#177350',
  water: '#0765de',
  astronaut: '#a3570b',
  planning: '#a2002b',
};

/** On a dark ground. */
export const GLOWS = {
  robot: '#d2d4de',
  energy: '#b991f9',
  plant: '#9bfca8',
  water: '#a0ccf3',
  astronaut: '#ffb95f',
  planning: '#ff8795',
};
