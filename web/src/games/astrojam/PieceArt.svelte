<!-- An astronaut, robot or crate, about the origin of a drawing in which a space is 100 wide. -->
<script lang="ts">
  import type { Piece } from '../../generated/astrojam';

  /** Teams are told apart by the number on the visor too, and the viewer's own by a star. */
  let { piece, own = false }: { piece: Piece; own?: boolean } = $props();
</script>

<g stroke="#140d22" stroke-width="4" stroke-linejoin="round">
  {#if piece.is === 'astronaut'}
    <g style:fill="var(--seat-{piece.seat})">
      <path d="M-36 42c0-20 10-26 36-26s36 6 36 26z" />
      <rect x="-41" y="-18" width="82" height="22" rx="8" />
      <circle cy="-8" r="35" />
    </g>
    <rect x="-25" y="-27" width="50" height="40" rx="18" fill="#1b1533" />
    <path d="M-9 35h18" stroke-linecap="round" />
    {#if own}
      <path
        d="m0-23 4.7 10 11 1.4-8 7.5 2 10.8L0 1.4l-9.7 5.3 2-10.8-8-7.5 11-1.4z"
        fill="#fff"
        stroke="none"
      />
    {:else}
      <text y="4" style:fill="var(--seat-{piece.seat})">{piece.seat + 1}</text>
    {/if}
  {:else if piece.is === 'robot'}
    <path d="M0-24v-14" stroke="#c9d4e8" />
    <circle cy="-39" r="7" fill="#ff5fa8" />
    <rect x="-38" y="20" width="76" height="22" rx="11" fill="#66718f" />
    <path d="M-25 32h.1M-8 32h.1M8 32h.1M25 32h.1" stroke-width="7" stroke-linecap="round" />
    <rect x="-33" y="-26" width="66" height="50" rx="10" fill="#dbe3f2" />
    <path d="M-14-9v8M14-9v8" stroke-width="11" stroke-linecap="round" />
    <path d="M-12 13h24" stroke-linecap="round" />
  {:else}
    <rect x="-39" y="-39" width="78" height="78" rx="7" fill="#a57a4e" />
    <rect x="-27" y="-27" width="54" height="54" fill="#79553a" stroke="#553a28" stroke-width="3" />
    <path d="m-27-27 54 54m0-54-54 54" stroke="#a57a4e" stroke-width="9" />
  {/if}
</g>

<style>
  text {
    font-size: 32px;
    font-weight: 750;
    stroke: none;
    text-anchor: middle;
  }
</style>
