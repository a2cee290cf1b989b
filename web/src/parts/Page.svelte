<!-- A narrow page with one thing to do. A game's box lies above it, or beside it where there is room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './box';
  import BoxFacts from './BoxFacts.svelte';
  import Cover from './Cover.svelte';
  import Logo from './Logo.svelte';

  interface Props {
    title: string;
    box?: Box;
    /** For a visitor who has not seen the home page: says what the game is, even on a phone. */
    introduces?: boolean;
    children: Snippet;
  }

  let { title, box, introduces = false, children }: Props = $props();
</script>

<svelte:head><title>{title} · Tablenaut</title></svelte:head>

<div class={['page', { boxed: box }]}>
  <header><Logo /></header>
  <main>
    {#if box}
      <div class="box panel">
        <div class="lid"><Cover {box} /></div>
        <div class="about field">
          <b class="long">{box.name}</b>
          <BoxFacts {box} />
          <p class={['quiet small-print', { long: !introduces }]}>{box.blurb}</p>
        </div>
      </div>
    {/if}
    <div class="body panel stack">
      <h1>{title}</h1>
      {@render children()}
    </div>
  </main>
</div>

<style>
  .page {
    max-width: 560px;
    margin: auto;
    padding: 0 12px 32px;
  }
  header {
    display: flex;
    padding: 6px 0;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-items: start;
  }
  .box {
    overflow: hidden;
  }
  .lid {
    height: clamp(96px, 18svh, 180px);
  }
  .about {
    padding: 6px 14px;
  }
  .long {
    display: none;
  }
  b {
    font-size: 20px;
  }
  .body {
    padding: 12px 14px 16px;
  }
  h1 {
    font-size: 21px;
    line-height: 1.2;
  }
  @media (min-width: 720px) {
    .boxed {
      max-width: 980px;
    }
    .boxed main {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 14px;
    }
    .box {
      position: sticky;
      top: 12px;
    }
    .lid {
      height: auto;
      aspect-ratio: 2;
    }
    .about {
      padding-block: 8px 12px;
    }
    .long {
      display: block;
    }
  }
  :global([data-shape='wide']) {
    header {
      padding: 14px 0;
    }
    .body {
      padding: 18px 20px 20px;
    }
    h1 {
      font-size: 24px;
    }
  }
</style>
