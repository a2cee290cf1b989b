<!-- The picture on an Action Card. Its middle reads on the narrowest card, and a larger one shows the scene around it. -->
<script lang="ts">
  import type { Piece, Power } from '../../generated/astrojam';
  import PieceArt from './PieceArt.svelte';

  /** `seat` is the team of the player who holds the card. */
  let { power, seat }: { power: Power; seat: number } = $props();

  const piece: Piece = $derived(
    power === 'robot' || power === 'crate'
      ? { is: power }
      : { is: 'astronaut', seat: power === 'rival' ? +(seat === 0) : seat },
  );
</script>

<svg class="picture" viewBox="-54 -60 108 120" aria-hidden="true">
  {#if power === 'shift'}
    <circle class="planet" cx="60" cy="250" r="215" />
    <path class="stars stroked" d="M-42-44h.1M44-50h.1M-78 2h.1M84-8h.1M66-32h.1M-96-40h.1M-20-72h.1" />
    <path class="stroked line" d="M-130 30c40-30 40 30 76 22s20-26 44-26" />
    <g transform="translate(6 -4) rotate(24) scale(.92)"><PieceArt {piece} own /></g>
  {:else}
    <path class="floor" d="M-200 28h400v120h-400z" />
    <path
      class="seams"
      d="M-200 28h400M-200 52h400M0 28v120M-44 28l-70 120M44 28l70 120M-88 28l-140 120M88 28l140 120"
    />
    <path class="seams" d="M-108-38h36v34h-36zM72-38h36v34H72z" />
    {#if power === 'swap'}
      <g transform="translate(-22 -24) scale(.66)"><PieceArt piece={{ is: 'robot' }} /></g>
      <g transform="translate(22 27) scale(.66)"><PieceArt {piece} own /></g>
      <path
        class="stroked line"
        d="M12-38q24 0 24 28m-11-9 11 11 11-11M-12 42q-24 0-24-28m-11 9 11-11 11 11"
      />
    {:else if power === 'crate'}
      <g transform="translate(-25 2) scale(.62)"><PieceArt {piece} /></g>
      <g transform="translate(25 2) scale(.62)"><PieceArt {piece} /></g>
      <g transform="translate(0 -36)"><path class="stroked line" d="M-36 0h72m-12-12 12 12-12 12" /></g>
    {:else if power === 'rival'}
      <g transform="translate(12 0) rotate(14) scale(.9)"><PieceArt {piece} /></g>
      <path class="stroked line" d="m-46-20 14 18-14 18M-68-20l14 18-14 18" />
    {:else}
      <g transform="translate(0 -10) scale(.94)"><PieceArt {piece} own={power === 'astronaut'} /></g>
      <path class="stroked line" d="M-36 45h72m-11-10 11 10-11 10M-82-18h22M-74 2h16" />
    {/if}
  {/if}
</svg>

<style>
  svg {
    overflow: visible;
  }
  .line {
    stroke: currentColor;
    stroke-width: 7;
  }
  .floor,
  .planet {
    fill: currentColor;
    fill-opacity: 0.22;
  }
  .planet,
  .seams {
    stroke: currentColor;
    stroke-opacity: 0.4;
    stroke-width: 2;
  }
  .seams {
    fill: none;
  }
  .stars {
    stroke: #fff;
    stroke-width: 4;
  }
</style>
