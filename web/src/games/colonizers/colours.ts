import type { CardType } from '../../generated/colonizers';

/** Bright enough for dark print, and apart from each other with any common colour blindness. */
export const COLOURS: Record<CardType, string> = {
  planet: '#b899ff',
  protection: '#6fddff',
  extractor: '#fe9e50',
  ship: '#eef1f8',
  distance: '#f7e76a',
  event: '#ff6994',
  growth: '#70bfab',
};
