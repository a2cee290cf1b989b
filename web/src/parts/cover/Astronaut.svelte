<!-- A figure for a cover. It is 46 high at scale 1, and placed by its feet. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const ARMS = {
    standing: 'M-9-25l-4 10M9-25l4 10',
    waving: 'M-9-25l-4 10M9-25l7-3 3-8',
    reaching: 'M-9-25l-7-4-2-9M9-25l7-4 2-9',
  };

  interface Props {
    x: number;
    y: number;
    colour: string;
    scale?: number;
    pose?: keyof typeof ARMS;
  }

  let { x, y, colour, scale = 1, pose = 'standing' }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({scale})">
  <ellipse rx="13" ry="3" fill="#0004" />
  <rect x="-12" y="-33" width="24" height="18" rx="4" fill={colour} />
  <path class="stroked" d="{ARMS[pose]}M-4.5-13v9M4.5-13v9" stroke="#d5dcee" stroke-width="6.5" />
  <path d="M-9.5 0v-2q0-3 4-3h4.5v5zM9.5 0v-2q0-3-4-3H1v5z" fill={colour} />
  <rect x="-9" y="-29" width="18" height="19" rx="6" fill="#f6f8ff" />
  <rect x="-5" y="-22" width="10" height="6.5" rx="1.5" fill={colour} />
  <path class="stroked" d="M-2.5-19h.01M1-19h1.5" stroke="#fff" stroke-width="1.5" />
  <circle cy="-34.5" r="10.5" fill="#b9c3dd" />
  <circle cy="-36" r="10.5" fill="#fff" />
  <rect x="-7.5" y="-41.5" width="15" height="11" rx="5.5" fill="#1b2150" />
  <path class="stroked" d="M-4.5-36q.3-2.6 3-2.8" stroke="#9fdcff" stroke-width="1.4" />
</g>
