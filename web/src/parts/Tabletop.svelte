<!-- The root of a game's screen: the frame, with the log told from the events. -->
<script lang="ts" generics="G extends GameTypes">
  import { untrack, type ComponentProps } from 'svelte';
  import { skipQuietTurns } from '../lib/memory.svelte';
  import { READING_MS } from '../lib/motion';
  import { narrator, type Line, type Undid } from '../lib/story';
  import type { GameTypes, Table } from '../lib/table.svelte';
  import { useBox } from './box';
  import type { Prompt as PromptWords } from './Prompt.svelte';
  import TableFrame from './TableFrame.svelte';

  type Frame = ComponentProps<typeof TableFrame>;

  interface Props extends Omit<Frame, 'table' | 'title' | 'lines' | 'prompt' | 'reading'> {
    table: Table<G>;
    /** Where it is not the name on the game's box. */
    title?: string;
    lineOf: (event: G['event'] | Undid) => Line;
    /** `autoMs` is for a button that may press itself. It is undefined while the player reads, or wants none to. */
    promptOf: (autoMs: number | undefined) => PromptWords;
    /** Hears each event as it happens, but not the backlog. */
    onevent?: (event: G['event'] | Undid) => void;
    /** Called when the game ends, or at once if it has ended. */
    onover: () => void;
  }

  let { table, lineOf, promptOf, onevent, onover, ...frame }: Props = $props();
  let reading = $state<Frame['reading']>(null);

  const box = useBox();
  const narrate = narrator((event: G['event'] | Undid) => lineOf(event));
  const { over, pace } = $derived(table.body);
  const autoMs = $derived(skipQuietTurns.value && reading === null ? READING_MS[pace] : undefined);

  $effect(() => table.watch((event) => onevent?.(event)));
  $effect(() => {
    if (over) untrack(onover);
  });
</script>

<TableFrame
  {table}
  title={box.name}
  {...frame}
  lines={narrate(table.events)}
  prompt={promptOf(autoMs)}
  bind:reading
/>
