<!-- An astronaut, robot or crate, about the origin of a drawing in which a space is 100 wide. -->
<script lang="ts">
  import type { Piece } from '../../generated/astrojam';

  /** The numbers 1 to 4, drawn so that they keep their weight at any size. */
  const DIGITS = [
    'm-6-14 8-5v23',
    'M-7-14c2-8 16-6 14 3C6-6-2-2-7 4H8',
    'M-7-19H6l-8 9C11-11 10 9-7 3',
    'M4 4v-23L-9-2H9',
  ];

  /** Teams are told apart by the number on the visor too, and the viewer's own by a star. */
  let { piece, own = false }: { piece: Piece; own?: boolean } = $props();
</script>

<!-- A piece is painted the same in both themes. -->
<g class="night" stroke="#140d22" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
  {#if piece.is === 'astronaut'}
    <g style:fill="var(--seat-{piece.seat})">
      <path d="M-36 42c0-20 10-26 36-26s36 6 36 26z" />
      <rect x="-41" y="-18" width="82" height="22" rx="8" fill="#eef2fb" />
      <circle cy="-8" r="35" />
    </g>
    <rect x="-25" y="-27" width="50" height="40" rx="18" fill="#1b1533" />
    <path d="M-19-32q7-5 16-5" fill="none" stroke="#fff" stroke-opacity=".8" />
    <path d="M-9 35h18" />
    {#if own}
      <path
        d="m0-23 4.7 10 11 1.4-8 7.5 2 10.8L0 1.4l-9.7 5.3 2-10.8-8-7.5 11-1.4z"
        fill="#fff"
        stroke="none"
      />
    {:else}
      <path d={DIGITS[piece.seat]} fill="none" stroke-width="5" style:stroke="var(--seat-{piece.seat})" />
    {/if}
  {:else if piece.is === 'robot'}
    <path d="M0-24v-14" stroke="#7d89a8" />
    <circle cy="-39" r="7" fill="#ff5fa8" />
    <rect x="-38" y="20" width="76" height="22" rx="11" fill="#7d89a8" />
    <path d="M-25 32h.1M-8 32h.1M8 32h.1M25 32h.1" stroke-width="7" />
    <rect x="-33" y="-26" width="66" height="50" rx="10" fill="#dbe3f2" />
    <rect x="-24" y="-17" width="48" height="22" rx="7" fill="#1b1533" stroke="none" />
    <path d="M-11-8v4M11-8v4" stroke="#7df0ff" stroke-width="9" />
    <path d="M-10 14h20" />
  {:else}
    <rect x="-39" y="-39" width="78" height="78" rx="8" fill="#b98a55" />
    <rect x="-27" y="-27" width="54" height="54" rx="2" fill="#86603d" stroke="#553a28" stroke-width="3" />
    <path d="m-24-24 48 48m0-48-48 48" stroke="#b98a55" stroke-width="9" />
    <path d="M-32-32h.1M32-32h.1M-32 32h.1M32 32h.1" stroke="#553a28" stroke-width="5" />
  {/if}
</g>
