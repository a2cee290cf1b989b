import { MediaQuery } from 'svelte/reactivity';

/** A phone held upright, a phone on its side, or anything larger. Styles read it from `<html data-shape>`. */
export type Shape = 'tall' | 'flat' | 'wide';

// An upright phone is low too while its keyboard is out, but stays narrow.
const isFlat = new MediaQuery('(min-width: 560px) and (max-height: 519px)');
const isWide = new MediaQuery('min-width: 900px');

export const shape = {
  get current(): Shape {
    return isFlat.current ? 'flat' : isWide.current ? 'wide' : 'tall';
  },
};
