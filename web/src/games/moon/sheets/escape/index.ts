import type { SheetDesign } from '../layout';
import Backdrop from './Backdrop.svelte';
import Rules from './Rules.svelte';
import { HEIGHT, spots } from './spots';

export default { height: HEIGHT, spots, Backdrop, Rules } satisfies SheetDesign;
