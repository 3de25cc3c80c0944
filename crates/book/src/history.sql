-- Each row as it was before an edit first touched it. It lasts as long as the connection.
CREATE TEMP TABLE history (edit, position, point, existed, shown, rank, is_marked, text, PRIMARY KEY (edit, position, point))
    WITHOUT ROWID;
CREATE TEMP TABLE current (edit);
INSERT INTO current VALUES (0);

CREATE TEMP TRIGGER inserted AFTER INSERT ON entries BEGIN
    INSERT INTO history (edit, position, point, existed)
    VALUES ((SELECT edit FROM current), new.position, new.point, 0) ON CONFLICT DO NOTHING;
END;
CREATE TEMP TRIGGER updated AFTER UPDATE ON entries BEGIN
    INSERT INTO history
    VALUES ((SELECT edit FROM current), old.position, old.point, 1, old.shown, old.rank, old.is_marked, old.text)
    ON CONFLICT DO NOTHING;
END;
CREATE TEMP TRIGGER deleted AFTER DELETE ON entries BEGIN
    INSERT INTO history
    VALUES ((SELECT edit FROM current), old.position, old.point, 1, old.shown, old.rank, old.is_marked, old.text)
    ON CONFLICT DO NOTHING;
END;
