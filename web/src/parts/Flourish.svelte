<!-- A short burst for a big moment. It takes no taps, and the log says the same in words. -->
<script lang="ts" module>
  import { mount, unmount } from 'svelte';
  import { moveMs } from '../lib/motion';
  import Self from './Flourish.svelte';
  import type { IconName } from './icons';

  interface Moment {
    icon: IconName;
    /** Two or three, such as "Colony settled". */
    words?: string;
    /** A bright one. */
    colour?: string;
    /** The `data-anchor` of the place. Without one on screen, it is the middle of the board. */
    anchor?: string;
  }

  const LASTS_MS = 1_150;

  export function flourish({ anchor, ...moment }: Moment): void {
    if (moveMs() === 0 || document.hidden) return;
    const dialog = document.querySelector('dialog[open]');
    const stage = (dialog ?? document.querySelector('.board') ?? document.body).getBoundingClientRect();
    const place = document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect() ?? stage;
    const within = (at: number, from: number, to: number) => Math.max(from + 70, Math.min(at, to - 70));
    const x = within(place.x + place.width / 2, stage.left, stage.right);
    const y = within(place.y + place.height / 2, stage.top, stage.bottom);
    const shown = mount(Self, { target: dialog ?? document.body, props: { ...moment, x, y } });
    setTimeout(() => void unmount(shown), LASTS_MS);
  }
</script>

<script lang="ts">
  import Icon from './Icon.svelte';

  const SPARKS = 14;

  let { icon, words, colour = '#ffc857', x, y }: Omit<Moment, 'anchor'> & { x: number; y: number } = $props();
</script>

<div class="flourish" style:left="{x}px" style:top="{y}px" style:--colour={colour} aria-hidden="true">
  <span class="ring"></span>
  {#each { length: SPARKS }, n (n)}
    <span class="spark" style:rotate="{n / SPARKS}turn" style:--reach="{n % 2 ? 62 : 92}px"></span>
  {/each}
  <span class="badge">
    <span class="disc centred"><Icon name={icon} size="34px" /></span>
    {#if words}<b>{words}</b>{/if}
  </span>
</div>

<style>
  .flourish {
    position: fixed;
    z-index: 6;
    pointer-events: none;
  }
  .flourish > * {
    position: absolute;
  }
  .ring {
    inset: -80px;
    border: 4px solid var(--colour);
    border-radius: 50%;
    animation: spread 0.7s ease-out both;
  }
  .spark {
    inset: -7px -2px;
    border-radius: 2px;
    background: var(--colour);
    animation: scatter 0.8s cubic-bezier(0.1, 0.7, 0.3, 1) both;
  }
  .badge {
    display: grid;
    gap: 4px;
    justify-items: center;
    translate: -50% -28px;
    animation: pop 1.1s both;
  }
  .disc {
    width: 56px;
    height: 56px;
    border-radius: 50%;
    color: #10142a;
    background: var(--colour);
    box-shadow: 0 0 24px var(--colour);
  }
  b {
    padding: 2px 10px;
    border-radius: 12px;
    color: #fff;
    white-space: nowrap;
    background: #10142a;
  }
  @keyframes spread {
    from {
      scale: 0.2;
    }
    to {
      opacity: 0;
    }
  }
  @keyframes scatter {
    60% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translateY(var(--reach)) scale(0.5);
    }
  }
  @keyframes pop {
    from {
      scale: 0.3;
      opacity: 0;
    }
    16% {
      scale: 1.12;
    }
    26%,
    80% {
      scale: 1;
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
</style>
