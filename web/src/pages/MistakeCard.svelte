<!-- A mistake at a glance. The table shows the whole of both lines. -->
<script lang="ts">
  import type { Mistake, Review } from '../generated/api';
  import { costOf, gistOf, whenOf } from './review';

  interface Props {
    mistake: Mistake;
    review: Review;
    /** As on the chart. */
    number: number;
    onclick: () => void;
  }

  let { mistake, review, number, onclick }: Props = $props();

  const gist = $derived(gistOf(mistake));
</script>

<button class="mistake" {onclick}>
  <span class="head beside">
    <b class="number centred">{number}</b>
    <b>{whenOf(mistake, review)}</b>
    <span class="cost alarm">{costOf(mistake).join(', ')}</span>
  </span>
  <span class="played tag quiet">Played</span>
  <span class="quiet">{gist.played}</span>
  <span class="better tag">Better</span>
  <span>{gist.better}</span>
</button>

<style>
  .mistake {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px 7px;
    align-items: baseline;
    width: 100%;
    padding: 6px 8px 7px;
    border: 1px solid var(--line);
    border-radius: 10px;
    font-size: 13px;
    line-height: 1.2;
    text-align: left;
    background: var(--raised);
  }
  .mistake:hover {
    border-color: var(--pencil);
  }
  .head {
    grid-column: span 2;
    gap: 7px;
    font-size: 14px;
  }
  .number {
    flex: none;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    color: var(--on-bright);
    font-size: 13px;
    background: var(--accent);
  }
  .cost {
    margin-left: auto;
    font-size: 13px;
    font-weight: 600;
    text-align: right;
  }
  .tag {
    padding: 1px 5px;
    border: 1px solid var(--line);
    border-radius: 6px;
    font-size: 11px;
    font-weight: 600;
    /* At this size a joined "tt" looks struck through. */
    font-variant-ligatures: none;
    text-align: center;
  }
  .better {
    border: 1px dashed;
    color: var(--pencil);
  }
  :global([data-shape='wide']) {
    .mistake {
      gap: 6px 10px;
      padding: 10px 12px;
    }
    .mistake,
    .head,
    .cost {
      font-size: 15px;
    }
    .tag {
      font-size: 13px;
    }
  }
</style>
