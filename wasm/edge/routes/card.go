package routes

import (
	"errors"
	"fmt"
	"net/url"

	"blockbot/solver"
	"blockbot/solver/notation"
	"blockbot/solver/picture"
)

// A card is what a chat or a blog shows for a link to a board.
type card struct {
	words
	origin, code            string
	imageWidth, imageHeight int
}

// words is a card's text, in one language.
type words struct {
	lang, locale       string
	title, description string
}

// newCard writes in Korean, unless lang is "en".
func newCard(origin, code, lang string) (card, error) {
	b, err := decode(code)
	if err != nil {
		return card{}, err
	}
	moves, err := new(solver.Searcher).Answer(b)
	if err != nil && !errors.Is(err, solver.ErrNoRoute) {
		return card{}, err
	}
	say := inKorean
	if lang == "en" {
		say = inEnglish
	}
	c := card{words: say(fmt.Sprintf("%d×%d", b.Rows(), b.Cols()), moves, err == nil), origin: origin, code: notation.Pack(b)}
	c.imageWidth, c.imageHeight = picture.Size(b, 0)
	return c, nil
}

func inKorean(size string, moves int, solved bool) words {
	answer, description := "경로 없음", "로봇이 도착 칸에 닿을 수 없는 보드입니다. 어디까지 갈 수 있는지 확인해 보세요."
	if solved {
		answer, description = fmt.Sprintf("최소 %d번 이동", moves), "로봇이 도착 칸까지 가는 최단 경로를 한 단계씩 확인해 보세요."
	}
	return words{"ko", "ko_KR", "블록 이동하기 " + size + " 보드: " + answer, description}
}

func inEnglish(size string, moves int, solved bool) words {
	answer, description := "no route", "The robot cannot reach the goal on this board. See how far it can get."
	if solved {
		answer, description = fmt.Sprintf("%d moves", moves), "Follow the robot's shortest route to the goal, move by move."
	}
	if solved && moves == 1 {
		answer = "1 move"
	}
	return words{"en", "en_US", "Block-moving robot, " + size + " board: " + answer, description}
}

func (c card) image() string { return c.origin + "/b/" + c.code + ".png" }

func (c card) link() string { return c.origin + "/b/" + c.code + c.language("?") }

func (c card) frame() string { return c.origin + "/embed.html#b=" + c.code + c.language("&") }

func (c card) oEmbed() string {
	return c.origin + "/oembed?format=json&url=" + url.QueryEscape(c.link())
}

// language returns what keeps an address in English, if the card is.
func (c card) language(separator string) string {
	if c.lang != "en" {
		return ""
	}
	return separator + "lang=en"
}
