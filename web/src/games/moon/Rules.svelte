<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    solo: boolean;
    battle: boolean;
    /** The adventure's own rules. */
    children: Snippet;
  }

  let { title, solo, battle, children }: Props = $props();
</script>

<div class="rules stack">
  <p>
    Everyone plays from the same cards{battle ? '' : ', on a sheet of their own'}. Each turn you take a
    <b>number</b>
    and an
    <b>action</b>: the number must find room on your sheet, and the action earns the points.
  </p>

  <h3>A turn</h3>
  <ol>
    <li>
      <b>Pick a combination.</b> Several players may pick the same one. Under its number, each card shows the action
      that its pile offers next turn.
    </li>
    <li>
      {#if battle}<b>Land on a planet</b> that matches its number.{:else}
        <b>Write its number</b> in an empty space. Within a zone, numbers must rise and never repeat. You may skip
        numbers and leave gaps.{/if}
    </li>
    <li><b>Use its action,</b> if you wish.</li>
    <li>
      <b>Claim missions</b> that you meet. All who claim one in the first turn that anyone does get its higher reward.
    </li>
    <li><b>Confirm.</b> Until then you can undo, and nobody sees your marks.</li>
  </ol>
  <p>
    If no number fits, you take a <b>System Error</b> instead. {#if !battle}An <b>X</b> fills a space like a number,
      but stands outside the order. Players who reach a bonus in the same turn all get it.{/if}
  </p>

  <h3>The end</h3>
  <p>
    The game ends after the turn in which someone fills every space, accomplishes all three missions, or marks
    their last System Error. The highest score wins, and a tie goes to whoever has fewer System Errors.
  </p>

  <h3>{title}</h3>
  {@render children()}

  <details open={solo}>
    <summary><h3>Alone against ASTRA</h3></summary>
    <ul>
      <li>
        Each turn you draw three cards from one pile. Take the <b>number of one</b> and the
        <b>action of another.</b> The pile shows the action of its top card.
      </li>
      <li>
        The <b>third card goes to ASTRA,</b> which scores it by its action. After a System Error you choose which
        card it gets.
      </li>
      <li>Each adventure has a way to earn <b>Solo bonuses.</b> Spend one to refuse ASTRA the third card.</li>
      <li>
        Three <b>Effect cards,</b> A, B and C, lie in the last third of the pile. They take bonuses from your sheet
        before you pick.
      </li>
      <li>
        When the pile runs out, the discards are shuffled for a second pass. Now an Effect card also lowers
        the reward of the mission with its letter.
      </li>
      <li>The game also ends when the pile runs out again. Score more than ASTRA to win.</li>
    </ul>
  </details>

  <h3>At this table</h3>
  <p>
    Tap anything on a sheet to learn what it is, a player to see their sheet, and A, B and C to read the
    missions. The view goes to what is lit. Drag to move about, and pinch or press the magnifying glass to see
    the whole sheet. The newest marks are in pink.
  </p>

  <p class="quiet">
    Welcome to the Moon is by Blue Cocker Games. This is an unofficial edition, with our own words and art.
  </p>
</div>

<style>
  .rules :global(h3) {
    margin-bottom: -6px;
    color: var(--accent);
  }
  .rules :global(:is(ol, ul)) {
    display: grid;
    gap: 4px;
    padding-left: 22px;
  }
  summary {
    padding: 6px 0;
  }
  summary h3 {
    display: inline;
  }
</style>
