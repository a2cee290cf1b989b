<script lang="ts">
  import { shelf } from '../games/shelf';
  import Icon from '../parts/Icon.svelte';
  import Logo from '../parts/Logo.svelte';
  import Cover from './Cover.svelte';
  import MyGames from './MyGames.svelte';
</script>

<svelte:head><title>Tablenaut</title></svelte:head>

<div class="home">
  <header>
    <Logo />
    <nav class="row">
      <a class="button plain" href="/workshop"><Icon name="cards" /> Workshop</a>
      <a class="button plain" href="/replay"><Icon name="play" /> Open a record</a>
    </nav>
  </header>
  <main class="stack">
    <h1>Space tabletop games, <span>a link away.</span></h1>
    <p class="lead quiet">Play bots or friends, on a phone or a laptop. No account needed.</p>

    <MyGames />

    {#each shelf as box (box.id)}
      <article class="open panel">
        <div class="lid"><Cover {box} /></div>
        <div class="about">
          <h2>{box.name}</h2>
          <p class="quiet">{box.players} · by {box.makers}</p>
          <p>{box.blurb}</p>
          <div class="row">
            <a class="button primary" href="/new/{box.id}"><Icon name="bot" /> Play bots</a>
            <a class="button" href="/new/{box.id}?friends"><Icon name="person" /> Play friends</a>
          </div>
        </div>
      </article>
    {/each}
  </main>
  <footer class="quiet">
    These are unofficial editions, with our own words and art. The games belong to their makers.
  </footer>
</div>

<style>
  .home {
    max-width: 1060px;
    margin: auto;
    padding: 0 14px;
  }
  header,
  footer {
    padding: 14px 0;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    justify-content: space-between;
  }
  footer {
    font-size: 14px;
  }
  h1 {
    font-size: clamp(30px, 5vw, 48px);
    line-height: 1.08;
  }
  h1 span {
    color: var(--accent);
    white-space: nowrap;
  }
  .lead {
    margin: -6px 0 8px;
    font-size: 18px;
  }
  .panel {
    overflow: hidden;
  }
  .open {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  }
  .open .lid {
    min-height: 170px;
  }
  .about {
    display: grid;
    gap: 8px;
    padding: clamp(16px, 3vw, 40px);
  }
  .about h2 {
    font-size: 30px;
    line-height: 1;
  }
  .about .button {
    min-height: 48px;
    margin-top: 8px;
    padding: 0 18px;
  }
</style>
