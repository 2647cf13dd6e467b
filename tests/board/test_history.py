"""The bundled history: states, borders, economies, regions, names of towns and strengths."""

import re
from collections import Counter

import pytest
import shapely
from support.holdings import holding_at

from generator.base.names import fold, identifier, territory_name
from generator.board import geodata
from generator.board.year_ground import cutters_of, parcels
from generator.scenario.boards.gazetteer import (
    HISTORY,
    bundled_rows,
    position_in,
    provinces_by_country,
    provinces_in,
)
from generator.scenario.boards.history import history, years
from generator.scenario.boards.towns import find_town, towns
from generator.scenario.flag_notation import parse_layer
from generator.scenario.strategic.strengths import read_strengths

# By their states in August 1914 and in early March 1939. The towns are model-labelled.
KNOWN_TOWNS = {
    ("Germany", "Germany"): (
        "Berlin/Breslau/Stettin/Konigsberg/Allenstein/Oppeln/Gleiwitz/Beuthen/Elbing/Lyck/Tilsit/"
        "Insterburg/Grunberg/Flensburg/Saarbrucken"
    ),
    ("Germany", "Poland"): "Poznan/Bydgoszcz/Katowice/Grudziadz/Inowroclaw/Gdynia",
    ("Germany", "Danzig"): "Danzig",
    ("Germany", "Lithuania"): "Memel",
    ("Germany", "France"): "Strasbourg/Metz/Mulhouse/Lome/Douala/Yaounde",
    ("Germany", "Denmark"): "Haderslev/Sonderborg",
    ("Germany", "United Kingdom"): "Dar es Salaam/Tabora/Bamenda/Buea",
    ("Germany", "Belgium"): "Kigali",
    ("Germany", "South Africa"): "Windhoek/Swakopmund",
    ("Germany", "Australia"): "Rabaul/Madang",
    ("Germany", "New Zealand"): "Apia",
    ("Germany", "Japan"): "Tsingtao/Koror/Majuro/Saipan",
    ("Austria-Hungary", "Germany"): "Vienna/Innsbruck/Reichenberg/Aussig/Eisenstadt",
    ("Austria-Hungary", "Czechoslovakia"): (
        "Prague/Brno/Pilsen/Ostrava/Olomouc/Budweis/Bratislava/Presov"
    ),
    ("Austria-Hungary", "Hungary"): "Budapest/Kassa/Ungvar",
    ("Austria-Hungary", "Poland"): "Cracow/Lemberg/Rzeszow/Tarnopol/Stanislau",
    ("Austria-Hungary", "Rumania"): "Czernowitz/Suceava/Cluj/Timisoara/Brasov/Oradea",
    ("Austria-Hungary", "Yugoslavia"): (
        "Ljubljana/Zagreb/Sarajevo/Split/Dubrovnik/Novi Sad/Subotica"
    ),
    ("Austria-Hungary", "Italy"): "Trieste/Trento/Bolzano/Pola/Fiume/Zara/Monfalcone",
    ("Russia", "Poland"): (
        "Warsaw/Lodz/Lublin/Kielce/Bialystok/Wilno/Grodno/Brest-Litovsk/Pinsk/Rovno/Molodechno"
    ),
    ("Russia", "Finland"): "Helsinki/Viipuri/Enso",
    ("Russia", "Estonia"): "Tallinn/Narva",
    ("Russia", "Latvia"): "Riga/Daugavpils",
    ("Russia", "Lithuania"): "Kaunas",
    ("Russia", "Rumania"): "Kishinev/Izmayil",
    ("Russia", "Turkey"): "Kars/Artvin",
    ("Russia", "Tannu Tuva"): "Kyzyl",
    ("Russia", "USSR"): (
        "Moscow/Leningrad/Minsk/Polotsk/Pskov/Tiraspol/Odessa/Kamenets-Podolsk/Sevastopol/Batum/"
        "Tashkent/Vladivostok/Murmansk/Petrozavodsk/Aleksandrovsk Sakhalinskiy"
    ),
    ("Serbia", "Yugoslavia"): "Belgrade/Nis/Skopje/Pristina/Prizren",
    ("Montenegro", "Yugoslavia"): "Podgorica/Pec",
    ("Bulgaria", "Greece"): "Dedeagach/Xanthi",
    ("Bulgaria", "Bulgaria"): "Sofia/Varna",
    ("Rumania", "Rumania"): "Bucharest/Dobrich/Jassy/Botosani",
    ("Greece", "Greece"): "Salonika/Kavala/Mytilene/Samos/Candia",
    ("Albania", "Albania"): "Tirana",
    ("Italy", "Italy"): "Rome/Udine/Rodos/Kos/Benghazi/Asmara/Mogadishu",
    ("Abyssinia", "Italy"): "Addis Ababa",
    ("Ottoman Empire", "Turkey"): "Constantinople/Adrianople/Erzurum/Smyrna",
    ("Ottoman Empire", "France"): "Damascus/Beirut/Alexandretta",
    ("Ottoman Empire", "United Kingdom"): "Jerusalem/Amman",
    ("Ottoman Empire", "Iraq"): "Baghdad/Mosul",
    ("Ottoman Empire", "Saudi Arabia"): "Mecca/Tabuk",
    ("Ottoman Empire", "Yemen"): "Sanaa",
    ("Nejd", "Saudi Arabia"): "Riyadh/Hofuf",
    ("Jebel Shammar", "Saudi Arabia"): "Hail",
    ("Persia", "Iran"): "Teheran",
    ("Denmark", "Denmark"): "Copenhagen/Kolding/Esbjerg/Godthaab",
    ("Denmark", "Iceland"): "Reykjavik",
    ("Denmark", "USA"): "Christiansted",
    ("United Kingdom", "Eire"): "Dublin",
    ("United Kingdom", "Italy"): "Kismayu",
    ("United Kingdom", "United Kingdom"): (
        "Belfast/Valletta/Cairo/Aden/Karachi/Rangoon/Singapore/Hong Kong/Zanzibar/Gander/Suva"
    ),
    ("United Kingdom", "Japan"): "Weihaiwei",
    ("France", "France"): "Paris/Nancy/Fez/Dakar/Brazzaville/Bangui/Libreville/Saigon/Noumea",
    ("Spain", "Spain"): "Madrid/Algeciras/Larache/Melilla/Villa Cisneros",
    ("Portugal", "Portugal"): "Lisbon/Panjim/Macao/Dili/Lourenco Marques",
    ("Netherlands", "Netherlands"): "Maastricht/Batavia/Paramaribo",
    ("Belgium", "Belgium"): "Liege/Leopoldville",
    ("South Africa", "South Africa"): "Cape Town/Walvis Bay",
    ("Australia", "Australia"): "Port Moresby",
    ("Japan", "Japan"): "Tokyo/Seoul/Taihoku/Dairen/Toyohara/Naha",
    ("China", "Japan"): (
        "Peking/Mukden/Harbin/Hailar/Jehol/Kalgan/Paotow/Taiyuan/Kaifeng/Nanking/Hangchow/Hankow/"
        "Kiukiang/Guangzhou/Hoihow"
    ),
    ("China", "China"): (
        "Chungking/Sian/Loyang/Chengchow/Changsha/Nanchang/Ichang/Ningpo/Foochow/Nanning/Urumchi"
    ),
    ("Tibet", "Tibet"): "Lhasa",
    ("Mongolia", "Mongolia"): "Urga",
    ("Siam", "Siam"): "Bangkok",
    ("USA", "USA"): "Manila/Honolulu/Juneau/Balboa",
    ("Panama", "Panama"): "Panama City, Panama",
    ("Chile", "Peru"): "Tacna",
    ("Chile", "Chile"): "Arica",
}
NEAR_LAND = 0.05  # degrees

each_year = pytest.mark.parametrize("year", years())


def state_at(year, town):
    return history(year).state_of[holding_at(year, find_town(town).at)]


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def every_province():
    return {(country, name) for country, names in provinces_by_country().items() for name in names}


def provinces_cut_in(year):
    near = {
        province
        for cut in history(year).cuts.values()
        for province in geodata.provinces_near(shapely.Polygon(cut.outline).bounds)
    }
    return {province for province in near if cutters_of(year, province)}


@pytest.mark.parametrize("states", KNOWN_TOWNS, ids=" then ".join)
def test_known_towns_lie_in_their_states(states):
    names = KNOWN_TOWNS[states].split("/")
    found = {name: (state_at(1914, name), state_at(1939, name)) for name in names}
    assert found == dict.fromkeys(names, states)


@each_year
def test_every_province_is_held_once(year):
    holdings = history(year).holdings.values()
    assert not repeated(country for holding in holdings for country in holding.countries)
    assert not repeated(
        (country, province)
        for holding in holdings
        for country, groups in holding.provinces.items()
        for group in groups
        for province in provinces_in(country, group)
    )
    assert set(history(year).holding_of) == every_province()


@each_year
def test_every_holding_has_ground(year):
    cut = provinces_cut_in(year)
    whole = {held for province, held in history(year).holding_of.items() if province not in cut}
    assert whole | {parcel.holding for parcel in parcels(year, cut)} == set(history(year).holdings)


@each_year
def test_capitals_lie_in_their_homelands_under_their_names_of_the_time(year):
    for state in history(year).states.values():
        town = find_town(state.capital)
        assert holding_at(year, town.at) == next(iter(state.holdings)), state.capital
        assert town.name_in(year) == state.capital.partition(",")[0]


@each_year
def test_states_have_a_side_a_colour_and_a_flag(year):
    for name, state in history(year).states.items():
        assert state.side in (*history(year).sides, "neutral"), name
        assert state.side != "neutral" or state.enters is None, name
        assert re.fullmatch("#[0-9a-f]{6}", state.colour), name
        assert [parse_layer(layer) for layer in state.flag], name
        assert {holding.base for holding in state.holdings.values()} <= {0, 1, 2}, name


@each_year
def test_names_are_valid_and_mean_one_thing(year):
    states = history(year).states
    assert not repeated(fold(identifier(state.people)) for state in states.values())
    assert not repeated(
        fold(territory_name(name))
        for owner, state in states.items()
        for name in {owner, *state.holdings}
    )


@each_year
def test_cuts_are_simple_outlines_between_known_holdings(year):
    for name, cut in history(year).cuts.items():
        outline = shapely.Polygon(cut.outline)
        assert {*cut.donors, cut.to} <= set(history(year).holdings), name
        assert cut.to not in cut.donors, name
        assert outline.is_valid, name
        assert shapely.box(*geodata.EXTENT).contains(outline), name


@each_year
def test_every_cut_takes_ground(year):
    taking = set()
    for province in provinces_cut_in(year):
        pieces = {history(year).holding_of[province]: geodata.province(*province)}
        for cutter in cutters_of(year, province):
            for donor in set(cutter.donors) & set(pieces):
                taken = pieces[donor] & cutter.shape
                pieces[donor] -= cutter.shape
                if taken.area:
                    pieces[cutter.to] = taken | pieces.get(cutter.to, taken)
                    taking.add(cutter)
    assert len(taking) == len(history(year).cuts)


def test_former_names_are_valid_and_belong_to_towns():
    rows = bundled_rows(HISTORY / "towns.csv")
    keys = [(row["town"], row["country"]) for row in rows]
    assert not repeated(keys)
    assert not set(keys) - {(town.name, town.country) for town in towns()}
    for name in {row[str(year)] for row in rows for year in years()} - {"", "-"}:
        territory_name(name)


def test_every_country_has_an_economy():
    rows = bundled_rows(HISTORY / "economy.csv")
    assert sorted(row["country"] for row in rows) == sorted(provinces_by_country())
    for row in rows:
        assert row["source"], row
        for year in years():
            billions, millions = float(row[f"gdp {year}"]), float(row[f"people {year}"])
            assert 0.25 * millions <= billions <= 12 * millions, row


def test_regions_have_their_own_names_and_lie_on_land():
    rows = bundled_rows(HISTORY / "regions.csv")
    assert not repeated(fold(territory_name(row["region"])) for row in rows)
    assert all(float(row["kilometres"]) > 0 for row in rows)
    land = shapely.STRtree([geodata.country(name) for name in provinces_by_country()])
    middles = shapely.points([position_in(row) for row in rows])
    ashore = set(land.query(middles, "dwithin", NEAR_LAND)[0])
    assert not [row["region"] for index, row in enumerate(rows) if index not in ashore]


def test_the_strengths_of_1914_are_of_its_states_and_cover_the_great_powers():
    states = history(1914).states
    great = {name for name, state in states.items() if state.is_great}
    assert great <= set(read_strengths("1914").nations) <= set(states)
