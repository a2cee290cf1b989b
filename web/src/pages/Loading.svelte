<script lang="ts">
  let { what }: { what: string } = $props();
</script>

<main class="quiet"><p role="status">Opening {what}…</p></main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
  }
</style>
