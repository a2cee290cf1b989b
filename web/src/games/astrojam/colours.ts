// The colours of the items, the rooms and the cards. Each of these has a sign of its own as well.

import type { Power } from '../../generated/astrojam';

/** In the order of the pack's items, of which there may be eight. */
export const ITEM_COLOURS = [
  '#ffe14d',
  '#fe8668',
  '#4fd6b8',
  '#f7f9ff',
  '#b48cff',
  '#86972c',
  '#5a8abd',
  '#f03d93',
];

/** In the order of the pack's boards, of which there may be six. */
export const ROOM_COLOURS = ['#c9cbd6', '#4cc9f0', '#ff9248', '#bd78ff', '#e8f06a', '#4fae8a'];

export const CARD_COLOURS: Record<Power, string> = {
  astronaut: '#fd83bd',
  robot: '#e6edfa',
  swap: '#ffe866',
  crate: '#e4af64',
  rival: '#ea645b',
  shift: '#3fb8f5',
};
