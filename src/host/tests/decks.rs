use super::*;

#[tokio::test]
async fn only_its_owner_or_a_moderator_changes_a_deck() {
    let server = Server::new().await;
    server.add_deck(ONE, "sky", WORDS).await.unwrap();
    let deck = server.sky().await;
    assert_eq!(
        refusal(server.add_deck(TWO, "SKY", "moon:It waxes").await),
        "deck-not-yours"
    );
    assert_eq!(
        refusal(server.remove_deck(&server.member(TWO), &deck).await),
        "deck-not-yours"
    );
    assert_eq!(
        server
            .add_deck(ONE, "sky", "moon:It waxes")
            .await
            .unwrap()
            .deck
            .size,
        4
    );
    server
        .remove_deck(&server.member(MODERATOR), &deck)
        .await
        .unwrap();
    assert!(server.decks(&server.member(ONE)).await.unwrap().is_empty());
}

/// What the next daily comes to, after its deck was removed and this member made one of the same name.
async fn daily_after_a_new_deck_by(member: MemberId) -> Option<crate::id::DeckId> {
    let server = Server::with_deck().await;
    server.daily_of_deck().await;
    let removed = server
        .remove_deck(&server.member(MANAGER), &server.sky().await)
        .await
        .unwrap();
    assert!(removed.fed_a_daily);
    server
        .add_deck(member, "Sky", "rude:One clue; ruder:Another")
        .await
        .unwrap();
    server.wait(DAY);
    server.claim_daily(GENERAL).await.unwrap();
    server
        .store
        .latest_daily(SERVER, GENERAL, server.clock.now())
        .await
        .unwrap()
        .unwrap()
        .deck
}

#[tokio::test]
async fn a_new_deck_with_an_old_name_feeds_the_daily_only_if_a_manager_made_it() {
    assert!(daily_after_a_new_deck_by(ONE).await.is_none());
    assert!(daily_after_a_new_deck_by(MODERATOR).await.is_none());
    assert!(daily_after_a_new_deck_by(MANAGER).await.is_some());
}
